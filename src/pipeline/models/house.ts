import { merge, sheet, type Mesh } from '../mesh.ts';
import type { Vec2, Vec3 } from '../vector.ts';
import { paints } from './colors.ts';

/** The end wall, clockwise from its bottom left. The ridge is off centre, so a mirror image shows. */
// prettier-ignore
export const gable: readonly Vec2[] = [[-0.8, -0.7], [-0.8, 0.4], [-0.3, 1], [0.8, 0.3], [0.8, -0.7]];

/** The door in that wall. */
// prettier-ignore
export const doorway: readonly Vec2[] = [[-0.5, -0.7], [-0.5, 0], [-0.1, 0], [-0.1, -0.7]];

/** A lopsided, convex house. Vertices 0 to 4 are its front wall, at z = -0.7, and 5 to 9 its back wall. */
export const house: Mesh = {
  vertices: [-0.7, 0.7].flatMap((z) => gable.map(([x, y]): Vec3 => [x, y, z])),
  faces: [
    { corners: [0, 1, 2, 3, 4], color: paints.sand },
    { corners: [9, 8, 7, 6, 5], color: paints.gold },
    { corners: [0, 5, 6, 1], color: paints.olive },
    { corners: [1, 6, 7, 2], color: paints.rose },
    { corners: [2, 7, 8, 3], color: paints.coral },
    { corners: [3, 8, 9, 4], color: paints.peach },
    { corners: [4, 9, 5, 0], color: paints.slate },
  ],
};

/** The house with a door and a window, each a face that stands just off its wall. */
// prettier-ignore
export const cottage: Mesh = merge(
  house,
  sheet(doorway.map(([x, y]) => [x, y, -0.702]), paints.clay),
  sheet([[0.802, -0.35, -0.25], [0.802, 0.05, -0.25], [0.802, 0.05, 0.25], [0.802, -0.35, 0.25]], paints.sky),
);
