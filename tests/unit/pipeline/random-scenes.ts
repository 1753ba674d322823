import * as fc from 'fast-check';
import { handedness, inConvention } from '#pipeline/convention.ts';
import { translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder, scaling } from '#pipeline/matrix.ts';
import { merge, sheet } from '#pipeline/mesh.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { cottage } from '#pipeline/models/house.ts';
import { torusKnot } from '#pipeline/models/torus-knot.ts';
import { orthographic, perspective } from '#pipeline/projection.ts';
import { rotationXYZ } from '#pipeline/rotation.ts';
import { aVector, between } from '../support.ts';

/** Loose triangles that cut through one another, each in its own colour. */
export const aSoup = fc
  .array(fc.tuple(aVector(3, 3), aVector(3, 3), aVector(3, 3)), { minLength: 4, maxLength: 12 })
  .map((faces) =>
    merge(...faces.map((corners, index) => sheet(corners, [20 * index, 250 - 15 * index, 99]))),
  );

const dart = sheet(
  [
    [-2, -2, 0],
    [0, -1, 0],
    [2, -2, 0],
    [0, 2, 0],
  ],
  [200, 100, 50],
);
export const aMesh = fc.oneof(aSoup, fc.constantFrom(merge(cottage, dart), dodecahedron(), torusKnot(24, 5)));

/** Some are mirrored, some unevenly scaled, and some so close that they cross the near plane. */
export const aPose = fc.record({
  angles: aVector(3, 3),
  stretch: fc.tuple(fc.constantFrom(1, -1, 1.7), between(0.6, 1.5), fc.constant(1)),
  place: fc.tuple(between(-1, 1), between(-1, 1), between(0.5, 5)),
  parallel: fc.constantFrom(false, false, true),
  width: fc.integer({ min: 20, max: 70 }),
});

export function sceneOf(mesh, { angles, stretch, place, parallel, width }, convention) {
  const projection = parallel ? orthographic(width / 12, 4, 1, 6) : perspective(1.1, width / 48, 1, 6);
  return {
    mesh,
    viewFromModel: inOrder(
      widen(scaling(...stretch)),
      widen(rotationXYZ(...angles)),
      translation(place),
      handedness(convention),
    ),
    clipFromView: inConvention(projection, convention),
    viewport: { width, height: 48 },
  };
}

export function differences(one, other) {
  const [a, b] = [one, other].map((colors) => new Int32Array(colors.buffer));
  return a.filter((pixel, index) => pixel !== b[index]).length;
}
