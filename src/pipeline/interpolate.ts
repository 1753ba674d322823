/** A value given at a triangle's corners, at the point that is `u` of the way toward B and `v` toward C. */
export function interpolate(a: number, b: number, c: number, u: number, v: number): number {
  return a + u * (b - a) + v * (c - a);
}

/**
 * The same, when `u` and `v` are measured on the screen and the corners have these values of w. A value does not
 * change evenly across the screen, but the value over w does, and so does 1 over w.
 */
// prettier-ignore
export function interpolateInPerspective(
  a: number, b: number, c: number,
  wA: number, wB: number, wC: number,
  u: number, v: number,
): number {
  return interpolate(a / wA, b / wB, c / wC, u, v) / interpolate(1 / wA, 1 / wB, 1 / wC, u, v);
}
