import * as fc from 'fast-check';
import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { translation } from '#pipeline/homogeneous.ts';
import { merge, sheet } from '#pipeline/mesh.ts';
import { perspective } from '#pipeline/projection.ts';
import { rasterize } from '#pipeline/rasterize.ts';
import { paintersOrder, zBuffer } from '#pipeline/basic-stages.ts';
import { NO_FACE, render } from '#pipeline/render.ts';
import { between, forAll } from '../support.ts';

/** A 90° view from the origin, with the near plane at 1. */
function draw(faces, stages, side = 200) {
  const mesh = merge(...faces.map((corners, index) => sheet(corners, [index, 20, 30])));
  const viewport = { width: side, height: side };
  const frame = render(
    {
      mesh,
      viewFromModel: translation([0, 0, 0]),
      clipFromView: perspective(Math.PI / 2, 1, 1, 9),
      viewport,
    },
    stages,
  );
  const faceAt = (x, y) =>
    frame.faces[Math.floor(((1 - y) / 2) * side) * side + Math.floor(((1 + x) / 2) * side)];
  return { frame, faceAt };
}

test('a floor with a vertex behind the eye is cut at the near plane', () => {
  const floor = [
    [-1, -0.5, 3],
    [1, -0.5, 3],
    [0, -0.5, -1],
  ];
  const { faceAt } = draw([floor], zBuffer);
  expect([faceAt(0, -0.4), faceAt(0.4, -0.45), faceAt(0, 0.2)]).toEqual([0, 0, NO_FACE]);
  const unclipped = draw([floor], { ...zBuffer, clip: (corners) => corners });
  expect(unclipped.faceAt(0, 0.2)).toBe(0);
});

test('a vertex at w = 0 gives a quad of the right area', () => {
  const { frame } = draw(
    [
      [
        [-1, -0.5, 2],
        [1, -0.5, 2],
        [0, -0.5, 0],
      ],
    ],
    zBuffer,
  );
  expect(frame.faces.filter((face) => face === 0)).toHaveLength(100 * 25);
});

test('painter’s order hides a box under a big floor, and the z-buffer does not', () => {
  const floor = [
    [-4, -2, 2],
    [-4, -2, 8],
    [4, -2, 8],
    [4, -2, 2],
  ];
  const front = [
    [-0.5, -2, 6],
    [-0.5, -1, 6],
    [0.5, -1, 6],
    [0.5, -2, 6],
  ];
  expect(draw([floor, front], paintersOrder).faceAt(0, -0.3)).toBe(0);
  expect(draw([floor, front], zBuffer).faceAt(0, -0.3)).toBe(1);
});

test('each pixel shows the face that a three.js ray hits first', async () => {
  const corner = fc.tuple(between(-4, 4), between(-4, 4), between(-2, 8));
  const side = 16;
  let covered = 0;
  await forAll(fc.array(fc.tuple(corner, corner, corner), { minLength: 3, maxLength: 5 }), (faces) => {
    const { frame } = draw(faces, zBuffer, side);
    const wrong = frame.faces.filter((face, pixel) => {
      const [x, y] = [(pixel % side) + 0.5, Math.floor(pixel / side) + 0.5].map(
        (value) => (2 * value) / side - 1,
      );
      const ray = new Ray(new Vector3(x, -y, 1), new Vector3(x, -y, 1).normalize());
      const depths = faces.map(
        (corners) =>
          ray.intersectTriangle(...corners.map((each) => new Vector3(...each)), false, new Vector3())?.z ??
          Infinity,
      );
      const nearest = Math.min(...depths);
      covered += Number(nearest < Infinity);
      return face !== (nearest < Infinity ? depths.indexOf(nearest) : NO_FACE);
    });
    // Corners snap to 1/256 of a pixel, which now and then moves an edge across a pixel's centre.
    expect(wrong.length).toBeLessThanOrEqual(2);
  });
  expect(covered).toBeGreaterThan(100 * side * side * 0.1);
});

test('triangles that share an edge cover each pixel once', async () => {
  const half = fc.integer({ min: 1, max: 15 }).map((value) => value / 2);
  await forAll(half, half, (x, y) => {
    const visits = Array(64).fill(0);
    const corners = [
      [0, 0, 0],
      [8, 0, 0],
      [8, 8, 0],
      [0, 8, 0],
    ];
    corners.forEach((corner, index) =>
      rasterize(
        [[x, y, 0], corner, corners[(index + 1) % 4]],
        { width: 8, height: 8 },
        (column, row) => visits[row * 8 + column]++,
      ),
    );
    expect(visits).toEqual(Array(64).fill(1));
  });
});

test('pixel centres on a diagonal go to the triangle whose left edge it is', () => {
  const count = (corner) => {
    let pixels = 0;
    rasterize([[0, 0, 0], corner, [4, 4, 0]], { width: 4, height: 4 }, () => pixels++);
    return pixels;
  };
  expect([count([4, 0, 0]), count([0, 4, 0])]).toEqual([10, 6]);
});

test('a frame takes its faces’ colours, on a clear background', () => {
  const { frame } = draw(
    [
      [
        [-2, 0, 2],
        [-2, 2, 2],
        [0, 2, 2],
        [0, 0, 2],
      ],
    ],
    zBuffer,
    2,
  );
  expect([...frame.colors]).toEqual([0, 20, 30, 255, ...Array(12).fill(0)]);
});
