// A canvas's pixels. Places in the figure become pixels through three.js, never through the pipeline.
import { expect } from '@playwright/test';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';

const TONES = [
  'x',
  'y',
  'z',
  'w',
  'angle',
  'focal',
  'distance',
  'amount',
  'ink',
  'muted',
  'guide',
  'grid',
  'edge',
  'wrong',
  'paper',
];

export class Picture {
  static async of(canvas, view) {
    const { bytes, ...read } = await canvas.evaluate((canvas, names) => {
      const { width, height } = canvas;
      const tones = names.map((name) => {
        canvas.style.color = `var(--${name})`;
        return [name, getComputedStyle(canvas).color.match(/\d+/g).map(Number)];
      });
      const bytes = new Uint8Array(
        canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer,
      ).toBase64();
      return { width, height, bytes, tones: Object.fromEntries(tones), labels: canvas.text };
    }, TONES);
    return Object.assign(new Picture(), read, { view, data: Buffer.from(bytes, 'base64') });
  }

  /** Pixels to one unit of the view, at its centre. */
  get zoom() {
    return Math.min(this.width / this.view.size[0], this.height / this.view.size[1]);
  }

  /** three.js is right-handed, so z is negated on the way in. */
  pixelOf([x, y, z = 0]) {
    const { size, centre, orbit = [0, 0], parallel } = this.view;
    const distance = Math.max(...size) * (parallel ? 1e6 : 2.5);
    const fov = MathUtils.radToDeg(2 * Math.atan(this.height / 2 / this.zoom / distance));
    const camera = new PerspectiveCamera(fov, this.width / this.height, distance / 10, distance * 10);
    camera.rotation.set(-MathUtils.degToRad(orbit[1]), MathUtils.degToRad(orbit[0]), 0, 'YXZ');
    camera.position.set(centre[0], centre[1], -centre[2]);
    camera.translateZ(distance).updateMatrixWorld();
    const ndc = new Vector3(x, y, -z).project(camera);
    return [((1 + ndc.x) / 2) * this.width, ((1 - ndc.y) / 2) * this.height];
  }

  /** Whether a canvas pixel is mostly inked, and in this colour: a tone's name, or red, green and blue. */
  is(column, row, color) {
    if (column < 0 || row < 0 || column >= this.width || row >= this.height) return false;
    const start = (row * this.width + column) * 4;
    const rgb = this.tones[color] ?? color;
    return (
      this.data[start + 3] > 110 &&
      (!rgb || rgb.every((value, channel) => Math.abs(this.data[start + channel] - value) <= 14))
    );
  }

  /** Whether there is ink of this colour, or with none given of any, within `radius` pixels of a place. */
  has(place, color, radius = 1.5) {
    const [x, y] = this.pixelOf(place);
    for (let row = Math.floor(y - radius); row <= y + radius; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius; column++) {
        if (Math.hypot(column + 0.5 - x, row + 0.5 - y) <= radius && this.is(column, row, color)) return true;
      }
    }
    return false;
  }

  expectInk(place, color, radius) {
    expect(
      this.has(place, color, radius),
      `${color ?? 'any'} ink at (${place}), pixel (${this.pixelOf(place)})`,
    ).toBe(true);
  }

  expectNoInk(place, color, radius) {
    const [x, y] = this.pixelOf(place);
    expect(x > 0 && y > 0 && x < this.width && y < this.height, `(${place}) is in the picture`).toBe(true);
    expect(this.has(place, color, radius), `no ${color ?? ''} ink at (${place})`).toBe(false);
  }

  /** How many pixels have this colour, or with none given any ink. */
  count(color) {
    let total = 0;
    for (let row = 0; row < this.height; row++) {
      for (let column = 0; column < this.width; column++) total += Number(this.is(column, row, color));
    }
    return total;
  }
}
