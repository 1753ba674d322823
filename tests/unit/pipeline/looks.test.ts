// Light, attributes and lines.
import * as fc from 'fast-check';
import { Ray, ShapeUtils, Triangle, Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder, scaling } from '#pipeline/matrix.ts';
import { cornersOf, edgesOf, normalOf, sheet } from '#pipeline/mesh.ts';
import { cube } from '#pipeline/models/cube.ts';
import { torusKnot } from '#pipeline/models/torus-knot.ts';
import { orthographic, perspective } from '#pipeline/projection.ts';
import { render } from '#pipeline/render.ts';
import { rotationXYZ, rotationY } from '#pipeline/rotation.ts';
import { stagesFor } from '#pipeline/stages.ts';
import { triangulate } from '#pipeline/triangulate.ts';
import { renderWireframe } from '#pipeline/wireframe.ts';
import { aVector, between, expectClose, forAll } from '../support.ts';

const SIDE = 40;
const viewport = { width: SIDE, height: SIDE };
const headOn = { toward: [0, 0, -1], ambient: 0.2 };
const square = sheet(
  [
    [-1, -1, 0],
    [-1, 1, 0],
    [1, 1, 0],
    [1, -1, 0],
  ],
  [200, 200, 200],
);
const inBox = (mesh, ...steps) => ({
  mesh,
  viewFromModel: inOrder(...steps.map(widen), translation([0, 0, 5])),
  clipFromView: orthographic(4, 4, 1, 9),
  viewport,
});
const redAt = (scene, light, column = SIDE / 2) =>
  render(scene, stagesFor(scene, { light })).colors[4 * ((SIDE / 2) * SIDE + column)];

test('flat light follows the cosine, through mirrors and uneven scale, on either side', () => {
  const turned = rotationY(Math.PI / 3);
  for (const steps of [[turned], [turned, scaling(-1, 1, 1)], [rotationY((4 * Math.PI) / 3)]]) {
    expect(redAt(inBox(square, ...steps), headOn)).toBe(120);
  }
  // Stretched by √3 across, a slope of 60° becomes one of 45°.
  expect(redAt(inBox(square, turned, scaling(Math.sqrt(3), 1, 1)), headOn)).toBe(153);
  expect(redAt(inBox(square, turned), { ...headOn, toward: [1, 0, 0] })).toBe(40);
});

test('smooth light runs evenly from the brightness at one vertex to that at the next', () => {
  // A roof of two 45° slopes, with its ridge toward the eye.
  const vertices = [-1, 0, 1].flatMap((x) => [
    [2 * x, -1, 2 * Math.abs(x)],
    [2 * x, 1, 2 * Math.abs(x)],
  ]);
  const faces = [
    [0, 1, 3, 2],
    [2, 3, 5, 4],
  ].map((corners) => ({ corners, color: [200, 200, 200] }));
  for (const column of [20, 29, 39]) {
    const along = (column + 0.5 - 20) / 20;
    const cosine = 1 - along + along * Math.SQRT1_2;
    expectClose(
      redAt(inBox({ vertices, faces }, scaling(1)), { ...headOn, smooth: true }, column),
      200 * (0.2 + 0.8 * cosine),
      0.6,
    );
  }
});

test('attributes are perspective-correct, also where the triangle is clipped', async () => {
  let compared = 0;
  const corner = fc.tuple(between(-4, 4), between(-4, 4), between(-1, 8));
  await forAll(fc.tuple(corner, corner, corner), (corners) => {
    const scene = {
      mesh: sheet(corners, [0, 0, 0]),
      viewFromModel: translation([0, 0, 0]),
      clipFromView: perspective(Math.PI / 2, 1, 1, 9),
      viewport,
    };
    const { colors } = render(scene, { ...stagesFor(scene), shade: () => (u, v) => [255 * u, 255 * v, 0] });
    const points = corners.map((each) => new Vector3(...each));
    const covered = [...Array(SIDE * SIDE).keys()].filter((pixel) => colors[4 * pixel + 3]);
    // In a sliver, snapping the corners is a large part of its width.
    if (covered.length < 60) return;
    for (const pixel of covered) {
      const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)].map((value) => (2 * (value + 0.5)) / SIDE - 1);
      const hit = new Ray(new Vector3(), new Vector3(x, -y, 1).normalize()).intersectTriangle(
        ...points,
        false,
        new Vector3(),
      );
      const weights = hit && Triangle.getBarycoord(hit, ...points, new Vector3());
      if (
        weights &&
        Math.max(
          Math.abs(colors[4 * pixel] - 255 * weights.y),
          Math.abs(colors[4 * pixel + 1] - 255 * weights.z),
        ) > 1.5
      ) {
        throw new Error(`Pixel ${pixel} is off`);
      }
      compared += Number(Boolean(weights));
    }
  });
  expect(compared).toBeGreaterThan(3000);
});

test('a star-shaped face in any pose is filled exactly, and keeps its winding', () =>
  forAll(fc.array(between(0.2, 2), { minLength: 5, maxLength: 14 }), aVector(3, 3), (radii, angles) => {
    const flat = radii.map((radius, index) =>
      new Vector2(radius, 0).rotateAround(new Vector2(), (2 * Math.PI * index) / radii.length),
    );
    const turn = rotationXYZ(...angles);
    const corners = flat.map(({ x, y }) => turn.map((row) => row[0] * x + row[1] * y));
    const normal = new Vector3(...turn.map((row) => row[2]));
    const areas = triangulate(corners).map(
      (triple) => new Vector3(...normalOf(triple.map((index) => corners[index]))).dot(normal) / 2,
    );
    expect(Math.min(...areas)).toBeGreaterThan(-1e-12);
    expectClose(
      areas.reduce((sum, area) => sum + area),
      ShapeUtils.area(flat),
    );
  }));

test('a wireframe has all twelve edges of a cube and no diagonal; without hidden lines, the nine in sight', () => {
  const scene = {
    ...inBox(cube(), rotationXYZ(0, 0.5, 0), rotationXYZ(-0.4, 0, 0)),
    viewport: { width: 200, height: 200 },
  };
  const placed = cube().vertices.map((vertex) =>
    new Vector3(...vertex)
      .applyAxisAngle(new Vector3(0, 1, 0), 0.5)
      .applyAxisAngle(new Vector3(1, 0, 0), -0.4),
  );
  const farthest = placed.findIndex(({ z }) => z === Math.max(...placed.map((each) => each.z)));
  const isDrawn = (colors, ends) =>
    [0.13, 0.29, 0.41, 0.57, 0.71, 0.87].filter((t) => {
      const { x, y } = placed[ends[0]].clone().lerp(placed[ends[1]], t);
      const pixel = Math.floor(100 - 50 * y) * 200 + Math.floor(100 + 50 * x);
      return [0, 1, -1, 200, -200].some((beside) => colors[4 * (pixel + beside) + 3]);
    }).length >= 5;
  const [all, inSight] = [false, true].map(
    (hideLines) => renderWireframe(scene, { color: [9, 9, 9], hideLines }).colors,
  );
  const edges = edgesOf(cube());
  expect(edges.filter((ends) => isDrawn(all, ends))).toHaveLength(12);
  expect(isDrawn(all, [0, 2]) || isDrawn(all, [1, 3])).toBe(false);
  expect(edges.filter((ends) => isDrawn(inSight, ends))).toEqual(
    edges.filter((ends) => !ends.includes(farthest)),
  );
});

test('the torus knot is closed, faces outward, and has the volume of its tube', () => {
  const knot = torusKnot(240, 40);
  expect([knot.faces.length, edgesOf(knot).length]).toEqual([2 * 240 * 40, 3 * 240 * 40]);
  const volume = knot.faces.reduce((sum, face) => {
    const [a, b, c] = cornersOf(face, knot.vertices).map((corner) => new Vector3(...corner));
    return sum + a.dot(b.cross(c)) / 6;
  }, 0);
  const speeds = Array.from({ length: 1000 }, (_, step) =>
    Math.hypot(1.5, 2 + Math.cos((6 * Math.PI * step) / 1000)),
  );
  const length = (2 * Math.PI * speeds.reduce((sum, speed) => sum + speed)) / 1000;
  expectClose(volume / (Math.PI * 0.4 ** 2 * length), 1, 0.01);
});
