// A turn stored as four numbers: its axis times the sine of half its angle, and the cosine of half its angle.
import type { Mat3 } from './matrix.ts';
import { add, cross, dot, mix, normalize, scale, type Vec3, type Vec4 } from './vector.ts';

export type Quaternion = Vec4;

export function fromAxisAngle(axis: Vec3, angle: number): Quaternion {
  return [...scale(normalize(axis), Math.sin(angle / 2)), Math.cos(angle / 2)];
}

/** The angle is from 0 to π. With no turn at all, the axis is given as x. */
export function toAxisAngle([x, y, z, w]: Quaternion): { axis: Vec3; angle: number } {
  const sine = Math.hypot(x, y, z);
  if (sine === 0) return { axis: [1, 0, 0], angle: 0 };
  return { axis: scale([x, y, z], (w < 0 ? -1 : 1) / sine), angle: 2 * Math.atan2(sine, Math.abs(w)) };
}

/** The one turn that does `first`, then `second`. */
export function compose(second: Quaternion, first: Quaternion): Quaternion {
  const [a, b]: [Vec3, Vec3] = [
    [second[0], second[1], second[2]],
    [first[0], first[1], first[2]],
  ];
  return [
    ...add(add(scale(b, second[3]), scale(a, first[3])), cross(a, b)),
    second[3] * first[3] - dot(a, b),
  ];
}

export function toMatrix([x, y, z, w]: Quaternion): Mat3 {
  // prettier-ignore
  return [
    [1 - 2 * (y * y + z * z),     2 * (x * y - z * w),     2 * (x * z + y * w)],
    [    2 * (x * y + z * w), 1 - 2 * (x * x + z * z),     2 * (y * z - x * w)],
    [    2 * (x * z - y * w),     2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
  ];
}

/** A fraction `t` of the way from one pose to another, by the shortest turn and at an even pace. */
export function slerp(from: Quaternion, to: Quaternion, t: number): Quaternion {
  // A quaternion and its negative are the same pose. The nearer of the two gives the shorter way.
  const end = dot(from, to) < 0 ? scale(to, -1) : to;
  const apart = Math.acos(Math.min(1, dot(from, end)));
  if (apart < 1e-6) return normalize(mix(from, end, t));
  return scale(
    add(scale(from, Math.sin((1 - t) * apart)), scale(end, Math.sin(t * apart))),
    1 / Math.sin(apart),
  );
}
