import * as fc from 'fast-check';
import { ShapeUtils, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { clipPolygon, clipSegment, splitPolygon } from '#pipeline/clip.ts';
import { cornersOf, edgesOf, normalOf } from '#pipeline/mesh.ts';
import { box, cube } from '#pipeline/models/cube.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { house } from '#pipeline/models/house.ts';
import { backToFront, farthestZ, nearestZ } from '#pipeline/sort.ts';
import { dot, subtract } from '#pipeline/vector.ts';
import { aVector, between, expectClose, forAll } from '../support.ts';

test.each([
  ['cube', cube(), 12],
  ['box', box([1, 2, 3], [2, 4, 6]), 12],
  ['dodecahedron', dodecahedron(), 30],
  ['house', house, 15],
])('the %s is closed and convex, with flat faces that point outward', (_, mesh, edges) => {
  expect(edgesOf(mesh)).toHaveLength(edges);
  for (const face of mesh.faces) {
    const corners = cornersOf(face, mesh.vertices);
    mesh.vertices.forEach((vertex, index) => {
      const height = dot(normalOf(corners), subtract(vertex, corners[0]));
      if (face.corners.includes(index)) expectClose(height, 0);
      else expect(height).toBeLessThan(-0.01);
    });
  }
});

test('splitting a triangle keeps its area, and puts each piece on its own side', () =>
  forAll(fc.tuple(aVector(2), aVector(2), aVector(2)), aVector(2), between(-3, 3), (corners, [a, b], c) => {
    const plane = ([x, y]) => a * x + b * y + c;
    const area = (points) => ShapeUtils.area(points.map((point) => new Vector2(...point)));
    const [inside, outside] = splitPolygon(corners, plane);
    expectClose(area(inside) + area(outside), area(corners));
    expect(
      inside.every((point) => plane(point) > -1e-9) && outside.every((point) => plane(point) < 1e-9),
    ).toBe(true);
  }));

test('a corner on the plane is kept once, and a polygon that only touches it is dropped', () => {
  const corners = [
    [0, 0],
    [2, 1],
    [2, -1],
  ];
  expect(clipPolygon(corners, ([x]) => x)).toEqual(corners);
  expect(clipPolygon(corners, ([x]) => -x)).toEqual([]);
});

test('a segment is cut at the plane, from either end', () => {
  const plane = ([x]) => x - 1;
  expect(clipSegment([0, 0], [4, 8], plane)).toEqual([
    [1, 2],
    [4, 8],
  ]);
  expect(clipSegment([4, 8], [0, 0], plane)).toEqual([
    [4, 8],
    [1, 2],
  ]);
  expect(clipSegment([2, 0], [4, 8], plane)).toEqual([
    [2, 0],
    [4, 8],
  ]);
  expect(clipSegment([0, 0], [-4, 8], plane)).toBeUndefined();
});

test('faces are sorted as numbers, far first, under each key, and ties keep their order', () => {
  const faces = [
    [9, 9],
    [2, 30],
    [10, 10],
    [9, 9],
  ].map((depths) => depths.map((z) => [0, 0, z]));
  expect(backToFront(faces)).toEqual([1, 2, 0, 3]);
  expect(backToFront(faces, nearestZ)).toEqual([2, 0, 3, 1]);
  expect(backToFront(faces, farthestZ)).toEqual([1, 2, 0, 3]);
});
