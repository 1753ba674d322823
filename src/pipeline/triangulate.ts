import earcut from 'earcut';
import { normalOf } from './mesh.ts';
import { fan, type CornerTriple } from './render.ts';
import { at, dot, type Vec3 } from './vector.ts';

/** Triangles that fill a face, concave or not, wound as it is. Done in model space, a warped face folds one way. */
export function triangulate(corners: readonly Vec3[]): CornerTriple[] {
  const triangles = fan(corners);
  if (corners.length <= 3) return triangles;
  const normal = normalOf(corners);
  const isForward = (triple: CornerTriple): boolean =>
    dot(normalOf(triple.map((index) => at(corners, index))), normal) >= 0;
  if (triangles.every(isForward)) return triangles;

  // Seen along the axis that it faces most, the face is a flat polygon.
  const sizes = normal.map(Math.abs);
  const along = sizes.indexOf(Math.max(...sizes));
  const indices = earcut(corners.flatMap((corner) => corner.filter((_, axis) => axis !== along)));
  return Array.from({ length: indices.length / 3 }, (_, triangle): CornerTriple => {
    const [a, b, c] = [
      at(indices, 3 * triangle),
      at(indices, 3 * triangle + 1),
      at(indices, 3 * triangle + 2),
    ];
    return isForward([a, b, c]) ? [a, b, c] : [a, c, b];
  });
}
