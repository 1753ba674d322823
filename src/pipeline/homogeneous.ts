import type { Mat3, Mat4 } from './matrix.ts';
import type { Vec2, Vec3, Vec4 } from './vector.ts';

/** A place: translations move it. */
export function asPoint([x, y, z]: Vec3): Vec4 {
  return [x, y, z, 1];
}

/** An arrow with no place of its own: translations leave it alone. */
export function asDirection([x, y, z]: Vec3): Vec4 {
  return [x, y, z, 0];
}

/** The 4×4 matrix that does what a 3×3 one does, and leaves w alone. */
export function widen([top, middle, bottom]: Mat3): Mat4 {
  // prettier-ignore
  return [
    [...top,    0],
    [...middle, 0],
    [...bottom, 0],
    [0, 0, 0,   1],
  ];
}

/** Slides the plane w = 1, by shearing the space (x, y, w) that it lies in. */
export function translation2D([x, y]: Vec2): Mat3 {
  // prettier-ignore
  return [
    [1, 0, x],
    [0, 1, y],
    [0, 0, 1],
  ];
}

/** Adds the offset to every point, and nothing to a direction. */
export function translation([x, y, z]: Vec3): Mat4 {
  // prettier-ignore
  return [
    [1, 0, 0, x],
    [0, 1, 0, y],
    [0, 0, 1, z],
    [0, 0, 0, 1],
  ];
}

/** Where the line from the origin through (x, y, w) meets the plane w = 1. */
export function divideByW2D([x, y, w]: Vec3): Vec2 {
  return [x / w, y / w];
}

/** The ordinary point that four coordinates stand for. There is none when w is 0. */
export function divideByW([x, y, z, w]: Vec4): Vec3 {
  return [x / w, y / w, z / w];
}
