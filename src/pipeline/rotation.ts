// Angles are in radians. A positive turn carries x to y about z, y to z about x, and z to x about y.
import { inOrder, type Mat2, type Mat3 } from './matrix.ts';
import type { Vec2 } from './vector.ts';

/** The point at `radius` from the origin, `angle` radians round from the x axis. */
export function onCircle(radius: number, angle: number): Vec2 {
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

/** Turns the plane. The columns are where the x and y axes land. */
export function rotation2D(angle: number): Mat2 {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  // prettier-ignore
  return [
    [cos, -sin],
    [sin,  cos],
  ];
}

/** Turns x toward y, and leaves z alone. */
export function rotationZ(angle: number): Mat3 {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  // prettier-ignore
  return [
    [cos, -sin, 0],
    [sin,  cos, 0],
    [  0,    0, 1],
  ];
}

/** Turns y toward z, and leaves x alone. */
export function rotationX(angle: number): Mat3 {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  // prettier-ignore
  return [
    [1,   0,    0],
    [0, cos, -sin],
    [0, sin,  cos],
  ];
}

/** Turns z toward x, and leaves y alone. */
export function rotationY(angle: number): Mat3 {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  // prettier-ignore
  return [
    [ cos, 0, sin],
    [   0, 1,   0],
    [-sin, 0, cos],
  ];
}

/** Turns about x, then y, then z. */
export function rotationXYZ(angleX: number, angleY: number, angleZ: number): Mat3 {
  return inOrder(rotationX(angleX), rotationY(angleY), rotationZ(angleZ));
}
