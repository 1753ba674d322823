// A left hand, made of blocks. It grips the z axis: the thumb points along +z, and the fingers curl from x toward y.
import { mapVertices, merge, type Mesh, type Rgb } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { cube } from '#pipeline/models/cube.ts';
import { onCircle } from '#pipeline/rotation.ts';
import { at, type Vec3 } from '#pipeline/vector.ts';

/** A cube with its corners moved. `corner` is told which side of each axis a corner was on, as 0 or 1. */
function block(corner: (x: number, y: number, z: number) => Vec3): Mesh {
  const { vertices, faces } = mapVertices(cube(0.5), ([x, y, z]) => corner(x + 0.5, y + 0.5, z + 0.5));
  const color = (index: number): Rgb => (index === 2 ? paints.sand : paints.peach);
  return { vertices, faces: faces.map((face, index) => ({ ...face, color: color(index) })) };
}

/** Three bones round the axis, from the knuckle to a tip at the given angle. */
function finger(low: number, tip: number): Mesh[] {
  const joints = [-Math.PI / 2, tip * 0.45 - 0.95, tip * 0.78 - 0.35, tip];
  return [0, 1, 2].map((bone) =>
    block((outer, end, top) => [...onCircle(0.33 + 0.25 * outer, at(joints, bone + end)), low + 0.24 * top]),
  );
}

/** Sections across the hand, from the forearm to the knuckles: x, the lowest z and the highest. */
const ARM: readonly Vec3[] = [
  [-1.4, 0.62, 1.28],
  [-0.95, 0.67, 1.23],
  [-0.62, 0.45, 1.5],
  [0, 0.45, 1.5],
];

/** Sections across the thumb, from its root to its tip: z, the lowest x and the highest. */
const THUMB: readonly Vec3[] = [
  [1.5, -0.62, -0.2],
  [1.8, -0.5, -0.22],
  [2.07, -0.53, -0.29],
  [2.15, -0.49, -0.36],
];

export const hand: Mesh = merge(
  ...[2, 2.3, 2.45, 2.3].flatMap((tip, index) => finger(0.45 + index * 0.27, tip)),
  ...[0, 1, 2].flatMap((part) => [
    block((x, y, z) => [at(ARM, part + x)[0], -0.58 + 0.25 * y, at(at(ARM, part + x), 1 + z)]),
    block((x, y, z) => [at(at(THUMB, part + z), 1 + x), -0.58 + 0.25 * y, at(THUMB, part + z)[0]]),
  ]),
);
