import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { course, direct3D, openGL, reversedZ, vulkan, webGPU } from '#pipeline/convention.ts';
import { pack } from '#pipeline/fast/pack.ts';
import { RadixSorter } from '#pipeline/fast/radix.ts';
import { FastRenderer } from '#pipeline/fast/renderer.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { torusKnot } from '#pipeline/models/torus-knot.ts';
import { render } from '#pipeline/render.ts';
import { stagesFor } from '#pipeline/stages.ts';
import { renderWireframe } from '#pipeline/wireframe.ts';
import { forAll } from '../support.ts';
import { aMesh, aPose, aSoup, differences, sceneOf } from './random-scenes.ts';

const PRESETS = [direct3D, openGL, vulkan, webGPU, reversedZ(direct3D), reversedZ(openGL), reversedZ(vulkan)];
const draw = (scene, settings) => render(scene, stagesFor(scene, settings)).colors;
const lightIn = ({ ahead }, kind) =>
  kind && { toward: [0.36, 0.48, -0.8 * ahead], ambient: 0.25, smooth: kind === 'smooth' };
const aLook = fc.record({
  hiding: fc.constantFrom('z-buffer', 'sort'),
  cull: fc.boolean(),
  light: fc.constantFrom(undefined, 'flat', 'smooth'),
});

test('the fast path is pixel-equal to render, frame after frame, whatever the settings', async () => {
  const aFrame = fc.tuple(
    aPose,
    aLook,
    fc.constantFrom(...PRESETS),
    fc.constantFrom('float32', 'float32', 24, 6),
  );
  let inked = 0;
  await forAll(aMesh, fc.tuple(aFrame, aFrame, aFrame), (mesh, frames) => {
    const { width } = frames[0][0];
    const fast = new FastRenderer(pack(mesh), { width, height: 48 });
    const shown = new Int32Array(width * 48);
    for (const [pose, look, convention, depthFormat] of frames) {
      const scene = sceneOf(mesh, { ...pose, width }, convention);
      const settings = { ...look, convention, depthFormat, light: lightIn(convention, look.light) };
      // As on a canvas, only the area that it reports is copied.
      const area = fast.draw(scene, settings);
      for (let row = area.top; row < area.top + area.height; row++) {
        shown.set(
          new Int32Array(fast.colors.buffer, 4 * (row * width + area.left), area.width),
          row * width + area.left,
        );
      }
      expect(differences(shown, draw(scene, settings))).toBe(0);
      inked += shown.filter(Boolean).length / shown.length;
    }
  });
  expect(inked / 300).toBeGreaterThan(0.2);
});

test.each([
  ['a fine mesh', torusKnot(200, 20), 4],
  ['a solid square on, with ties in depth and corners on pixel centres', dodecahedron(), 4],
  ['a mesh round the eye', torusKnot(40, 8), 1.2],
])('the fast path is pixel-equal for %s', (_, mesh, distance) => {
  const pose = { angles: [0, 0, 0], stretch: [1, 1, 1], place: [0, 0, distance], width: 48 };
  const scene = { ...sceneOf(mesh, pose, course), viewport: { width: 301, height: 301 } };
  const fast = new FastRenderer(pack(mesh), scene.viewport);
  for (const hiding of ['sort', 'z-buffer']) {
    const settings = { hiding, light: lightIn(course, 'flat') };
    fast.draw(scene, settings);
    expect(differences(fast.colors, draw(scene, settings))).toBe(0);
  }
});

test('every preset gives the same picture', () =>
  forAll(aMesh, aPose, aLook, fc.constantFrom(...PRESETS), (mesh, pose, look, preset) => {
    const pictures = (convention) => {
      const scene = sceneOf(mesh, pose, convention);
      // Whole-number depths are as fine at one end as at the other, so reversing them makes no new ties.
      const settings = { ...look, convention, depthFormat: 24, light: lightIn(convention, look.light) };
      return [draw(scene, settings), renderWireframe(scene, { convention, color: [1, 2, 3] }).colors];
    };
    const [ours, theirs] = [pictures(course), pictures(preset)];
    expect(ours.map((picture, index) => differences(picture, theirs[index]))).toEqual([0, 0]);
  }));

test('the z-buffered picture does not depend on draw order', () =>
  forAll(aSoup, aPose, fc.nat(), (mesh, pose, shift) => {
    const faces = mesh.faces.map((_, index) => mesh.faces[(index + shift) % mesh.faces.length]).toReversed();
    const [one, other] = [mesh, { ...mesh, faces }].map((each) => {
      const scene = sceneOf(each, pose, course);
      return render(scene, stagesFor(scene));
    });
    expect(other.depths).toEqual(one.depths);
    expect(differences(one.colors, other.colors)).toBe(0);
  }));

test('clipped or not, the front faces of a closed solid cover each pixel as often as its back faces', () =>
  forAll(aPose, (pose) => {
    const scene = sceneOf(
      torusKnot(24, 5),
      { ...pose, place: [pose.place[0], pose.place[1], 3.5], stretch: [1, 1, 1] },
      course,
    );
    const stages = stagesFor(scene);
    const balance = new Int32Array(pose.width * 48);
    const rasterize = ([a, b, c], viewport) => {
      const turn = Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
      stages.rasterize([a, b, c], viewport, (column, row) => (balance[row * pose.width + column] += turn));
    };
    render(scene, { ...stages, rasterize });
    expect(balance.filter(Boolean)).toHaveLength(0);
  }));

test('the radix sort agrees with the built-in one', () =>
  forAll(
    fc.array(fc.oneof(fc.float({ noNaN: true }), fc.integer({ min: -3, max: 3 })), {
      maxLength: 60,
      size: 'max',
    }),
    (numbers) => {
      const keys = numbers.map((key) => key + 0);
      const sorter = new RadixSorter(new Int32Array(64));
      sorter.keys.set(keys);
      sorter.items.set([...keys.keys()]);
      const expected = [...keys.keys()].sort((a, b) =>
        keys[a] === keys[b] ? 0 : keys[a] < keys[b] ? 1 : -1,
      );
      expect([...sorter.sort(keys.length).subarray(0, keys.length)]).toEqual(expected);
    },
  ));

test('senseless sizes are refused', () => {
  const mesh = pack(dodecahedron());
  for (const width of [0, 1.5, NaN, 20_000])
    expect(() => new FastRenderer(mesh, { width, height: 1 })).toThrow('from 1 to 16384');
  const scene = sceneOf(
    dodecahedron(),
    { angles: [0, 0, 0], stretch: [1, 1, 1], place: [0, 0, 4], width: 4 },
    course,
  );
  expect(() => stagesFor(scene, { depthFormat: 32 })).toThrow('1 to 24 bits');
  expect(() => torusKnot(2, 8)).toThrow('3 or more');
});
