import type { Face, Mesh } from '../mesh.ts';
import { onCircle } from '../rotation.ts';
import { add, cross, normalize, scale, subtract, type Vec3 } from '../vector.ts';
import { paints } from './colors.ts';

const THICKNESS = 0.4;

/** The trefoil: twice round the z axis, and three times round a ring. */
function knotAt(t: number): Vec3 {
  const [out, z] = onCircle(0.5, 3 * t);
  return [...onCircle(1 + out, 2 * t), z];
}

/** A knotted tube within 1.9 of the origin, of `2 * rings * sides` triangles. */
export function torusKnot(rings: number, sides: number): Mesh {
  if (![rings, sides].every((count) => Number.isInteger(count) && count >= 3)) {
    throw new RangeError(
      `A torus knot needs whole numbers of rings and sides, 3 or more, not ${rings} and ${sides}`,
    );
  }
  const vertices: Vec3[] = [];
  const faces: Face[] = [];
  const index = (ring: number, side: number): number => (ring % rings) * sides + (side % sides);

  for (let ring = 0; ring < rings; ring++) {
    const t = (2 * Math.PI * ring) / rings;
    const along = normalize(subtract(knotAt(t + 1e-4), knotAt(t - 1e-4)));
    const u = normalize(cross(along, [0, 0, 1]));
    const v = cross(along, u);
    for (let side = 0; side < sides; side++) {
      const [x, y] = onCircle(THICKNESS, (2 * Math.PI * side) / sides);
      vertices.push(add(knotAt(t), add(scale(u, x), scale(v, y))));
      const [a, b, c, d] = [
        index(ring, side),
        index(ring, side + 1),
        index(ring + 1, side + 1),
        index(ring + 1, side),
      ];
      faces.push({ corners: [a, b, c], color: paints.coral }, { corners: [a, c, d], color: paints.coral });
    }
  }
  return { vertices, faces };
}
