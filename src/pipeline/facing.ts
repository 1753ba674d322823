import type { Convention } from './convention.ts';
import { edgeFunction } from './edge.ts';
import type { Mat3, Mat4 } from './matrix.ts';
import { cross, dot, type Vec3 } from './vector.ts';

/** What a matrix does to directions: its top left 3×3. */
export function linearPart([[a, b, c], [d, e, f], [g, h, i]]: Mat4): Mat3 {
  // prettier-ignore
  return [
    [a, b, c],
    [d, e, f],
    [g, h, i],
  ];
}

/** The factor by which volumes grow. It is negative for a mirror. */
export function determinant([top, middle, bottom]: Mat3): number {
  return dot(top, cross(middle, bottom));
}

/** 1 if three pixels run clockwise on the screen, -1 if anticlockwise, 0 if they are in line. */
export function winding([a, b, c]: readonly [Vec3, Vec3, Vec3]): number {
  return Math.sign(edgeFunction(a, b, c[0], c[1]));
}

/** The winding of a face seen from the front. A mirror swaps it, and so does looking along -z. */
export function frontWinding(viewFromModel: Mat4, { ahead }: Convention): number {
  return determinant(linearPart(viewFromModel)) < 0 ? -ahead : ahead;
}
