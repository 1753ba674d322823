import type { Vec3 } from './vector.ts';

/** Positive when (x, y) is to the right of someone walking from `a` to `b` on the screen; zero on the line. */
export function edgeFunction(a: Vec3, b: Vec3, x: number, y: number): number {
  return (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
}
