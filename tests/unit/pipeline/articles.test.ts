// The pipeline against what the three source articles' own programs print.
import { expect, test } from 'vitest';
import { toRadians } from '#pipeline/angle.ts';
import { fromYDown, triangleSteps } from '#pipeline/articles.ts';
import { asPoint, divideByW } from '#pipeline/homogeneous.ts';
import { inOrder, transform } from '#pipeline/matrix.ts';
import { cornersOf, transformMesh } from '#pipeline/mesh.ts';
import { cube } from '#pipeline/models/cube.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { triangle } from '#pipeline/models/triangle.ts';
import { project, projectBlended, projectParallel } from '#pipeline/pinhole.ts';
import { rotationXYZ } from '#pipeline/rotation.ts';
import { backToFront, isometricKey, meanZ } from '#pipeline/sort.ts';
import { toPixel } from '#pipeline/viewport.ts';
import articles from '../../data/articles.json' with { type: 'json' };
import { expectClose } from '../support.ts';

const square = (side) => ({ width: side, height: side });

test.each(articles.cube)('cube $given', ({ given, rotated, pixels, isometricDepth }) => {
  const { vertices } = transformMesh(
    rotationXYZ(...[given.angleX, given.angleY, given.angleZ].map(toRadians)),
    cube(given.d),
  );
  const pixelOf = (vertex) =>
    toPixel(fromYDown(project(vertex, given.focal, given.distance)), { width: 800, height: 600 }, [
      given.offsetX,
      given.offsetY,
    ]);
  expectClose(vertices, rotated, 1e-4);
  expectClose(vertices.map(pixelOf), pixels, 0.01);
  expectClose(
    vertices.map((vertex) => isometricKey([vertex])),
    isometricDepth,
    1e-4,
  );
});

test.each(articles.triangle)('triangle $given', ({ given, clip, pixels }) => {
  const matrix = inOrder(...triangleSteps(toRadians(given.angle), given.viewZ));
  const corners = triangle.vertices.map((vertex) => transform(matrix, asPoint(vertex)));
  expectClose(corners, clip, 1e-6);
  expectClose(
    corners.map((corner) => toPixel(fromYDown(divideByW(corner)), square(600))),
    pixels,
    0.01,
  );
});

test.each(articles.dodecahedron)('dodecahedron $given', ({ given, pixels, faceMeanZ, drawOrder }) => {
  const { vertices, faces } = transformMesh(
    rotationXYZ(toRadians(given.angleX), toRadians(given.angleY), 0),
    dodecahedron(),
  );
  const flatten = (vertex) =>
    given.mode === 'perspective'
      ? projectBlended(vertex, given.zoom, 0.3)
      : projectParallel(vertex, given.zoom);
  expectClose(
    vertices.map((vertex) => toPixel(flatten(vertex), square(800))),
    pixels,
    1e-4,
  );
  if (given.mode === 'perspective') return;
  const corners = faces.map((face) => cornersOf(face, vertices));
  expectClose(corners.map(meanZ), faceMeanZ, 1e-6);
  // In this program +z points at the eye.
  expect(backToFront(corners).toReversed()).toEqual(drawOrder);
});
