import { mean, type Vec3 } from './vector.ts';

/** One number for a whole face. Larger is farther. */
export type DepthKey = (corners: readonly Vec3[]) => number;

export function meanZ(corners: readonly Vec3[]): number {
  const sum = corners.reduce((total, [, , z]) => total + z, 0);
  return sum / corners.length;
}

export function nearestZ(corners: readonly Vec3[]): number {
  return Math.min(...corners.map(([, , z]) => z));
}

export function farthestZ(corners: readonly Vec3[]): number {
  return Math.max(...corners.map(([, , z]) => z));
}

/** A rule of thumb, not a distance, for a world with z up that is seen along (1, 1, -1). */
export function isometricKey(corners: readonly Vec3[]): number {
  const [x, y, z] = mean(corners);
  return x + y - 2 * z;
}

/** The indices of the faces in the order to paint them: farthest first. Ties keep their order in the list. */
export function backToFront(faces: readonly (readonly Vec3[])[], key: DepthKey = meanZ): number[] {
  return faces
    .map((corners, index) => ({ index, depth: key(corners) }))
    .sort((a, b) => b.depth - a.depth)
    .map(({ index }) => index);
}
