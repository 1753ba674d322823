import { format } from '#equation/format.ts';
import { math, num, type Line } from '#equation/terms.ts';
import { arc, axis, marker, rectangle } from '#figure/guides.ts';
import { handle, label, line, polygon } from '#figure/items.ts';
import { pictureFrame } from '#figure/solids.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded } from '#notebook/inputs.ts';
import { toDegrees } from '#pipeline/angle.ts';
import { paints } from '#pipeline/models/colors.ts';
import { fieldOfView, project } from '#pipeline/pinhole.ts';
import { onCircle } from '#pipeline/rotation.ts';
import { add, at, type Vec2 } from '#pipeline/vector.ts';
import { upright, within } from './drawing.ts';

/** Half the picture's height, in pixels. */
const HALF = 300;
/** The side view draws this many pixels as long as one unit of the model. */
const PIXELS = 320;
const SQUARE = rectangle([-1, -1], [1, 1]);
/** The dark tiles of a floor under the cube, as (x, z) corners. */
const TILES = Array.from({ length: 40 }, (_, index) => {
  const z = Math.floor(index / 5) - 1;
  const x = (index % 5) * 2 - 5 + (z & 1);
  return rectangle([x, z], [x + 1, z + 1]);
});

export const dollyZoom = cell({
  title: 'Zoom, walk, or both',
  inputs: {
    focal: bounded(450, { min: 150, max: 600, step: 1, label: 'focal length', symbol: '\\f', tone: 'focal' }),
    distance: bounded(4, { min: 3, max: 7, step: 0.1, label: 'distance', symbol: '\\d', tone: 'distance' }),
    dolly: bounded(1, { min: 0.4, max: 2.4, speed: 0.5, label: 'dolly zoom', symbol: '\\tone{amount}{s}' }),
  },
  compute: ({ focal, distance, dolly }) => {
    const [lens, away] = [dolly * focal, dolly * (distance - 1) + 1];
    const heightAt = (z: number): number => 2 * project([1, 1, z], lens, away)[1];
    const angle = fieldOfView(2 * HALF, lens);
    const [front, back] = [heightAt(-1), heightAt(1)];
    return { lens, away, angle, degrees: toDegrees(angle), front, back, ratio: back / front };
  },
  equation: ({ front, back, degrees }, { focal, distance, dolly }) => {
    const height = (name: string, depth: string, value: number): Line => [
      math`\text{${name}}`,
      '=',
      math`\frac{2 \cdot ${dolly} \cdot ${focal}}{${dolly}\,(${distance} - 1)${depth}}`,
      '=',
      num(value, { decimals: 0, part: name }),
    ];
    return [
      [
        math`\tone{angle}{\alpha}`,
        '=',
        math`2\arctan\frac{300}{${dolly} \cdot ${focal}}`,
        '=',
        num(degrees, { tone: 'angle', decimals: 1, degrees: true, part: 'angle' }),
      ],
      height('front', '', front),
      height('back', ' + 2', back),
    ];
  },
  figure: ({ lens, away, angle, degrees, dolly }) => {
    const eye: Vec2 = [-away, 0];
    const plane = lens / PIXELS - away;
    const wedge = [add(eye, onCircle(30, angle / 2)), eye, add(eye, onCircle(30, -angle / 2))];
    // The side view draws back when it must, to keep the eye in.
    const room = Math.max(1, (away + 2.3) / 10.5);
    const faceAt = (z: number): Vec2[] => SQUARE.map(([x, y]) => project([x, y, z], lens, away));
    const [front, back] = [faceAt(-1), faceAt(1)];
    return [
      flat(
        {
          title: 'From the side',
          description:
            'The eye, the wedge of space that its picture takes in, and rays to the front and back of a cube.',
          size: [11.4 * room, 6.6 * room],
          centre: [2.3 - 5.7 * room, 0],
        },
        [
          polygon([...wedge, [20, 0]], { fill: 'focal', alpha: 0.07 }),
          line(wedge, { color: 'focal', width: 1, backdrop: true }),
          polygon(SQUARE, { fill: paints.sand, alpha: 0.4, outline: { color: 'muted', width: 1 } }),
          axis('z', 'z', eye, [1.8, 0]),
          line([[-1, 1], eye, [-1, -1]], { width: 1 }),
          line([[1, 1], eye, [1, -1]], { width: 1, dashed: true, color: 'muted' }),
          upright(-1, 1, { width: 3, part: 'front' }),
          upright(1, 1, { width: 3, color: 'amount', part: 'back' }),
          upright(plane, HALF / PIXELS, { color: 'focal', width: 3 }),
          line(arc(eye, Math.min(0.8, (0.8 * lens) / PIXELS), -angle / 2, angle / 2), {
            color: 'angle',
            width: 2,
            part: 'angle',
          }),
          label([plane, -HALF / PIXELS], '$H$ = 600', { color: 'focal', side: 'below-left' }),
          label([-1, 1], 'front', { side: 'above' }),
          label([1, 1], 'back', { color: 'amount', side: 'above' }),
          label(add(eye, [0.2, 0.5]), `$α$ = ${format(degrees, 0)}°`, { color: 'angle', side: 'above-left' }),
          marker(eye, 'eye', { side: 'below-left' }),
          handle(eye, {
            name: 'the eye',
            color: 'distance',
            along: [[1, 0, 0]],
            move: ([z]) => ({ distance: (-z - 1) / dolly + 1 }),
          }),
        ],
      ),
      flat(
        {
          title: 'What the eye sees',
          description:
            'A see-through cube on a tiled floor. Its back face is a smaller square inside its front face.',
          size: [640, 640],
        },
        [
          TILES.map((tile) => {
            const corners = tile.map(([x, z]) => project([x, -1, z], lens, away));
            return polygon(within(corners, [-HALF, -HALF], [HALF, HALF]), { fill: 'guide', alpha: 0.3 });
          }),
          pictureFrame([HALF, HALF]),
          polygon(front, { fill: paints.sand, alpha: 0.3, outline: { width: 2.5 }, part: 'front' }),
          front.map((corner, index) => line([corner, at(back, index)], { color: 'muted', width: 1 })),
          line(back, { closed: true, color: 'amount', width: 2.5, part: 'back' }),
          label([0, at(front, 1)[1]], 'front', { side: 'above' }),
          label([0, at(back, 1)[1]], 'back', { color: 'amount', side: 'below' }),
        ],
      ),
    ];
  },
  note: ({ lens, away, ratio }) =>
    `With a focal length of ${format(lens, 0)} pixels, from ${format(away)} away, the back is drawn ${format(100 * ratio, 0)}% as tall as the front.`,
  source: ['pinhole#project', 'pinhole#fieldOfView'],
  unchanged: { dolly: ['front'], distance: ['angle'] },
});
