// Perspective as arithmetic, with no matrix. The eye looks along +z.
import type { Vec2, Vec3 } from './vector.ts';

/** Where a point lands on a picture plane `focal` from the eye, when the origin is `distance` from the eye. */
export function project([x, y, z]: Vec3, focal: number, distance: number): Vec2 {
  const shrink = focal / (distance + z);
  return [x * shrink, y * shrink];
}

/** The angle, in radians, that a picture of this size spans at the eye. */
export function fieldOfView(size: number, focal: number): number {
  return 2 * Math.atan(size / 2 / focal);
}

/** Parallel rays: depth is simply dropped. */
export function projectParallel([x, y]: Vec3, zoom: number): Vec2 {
  return [x * zoom, y * zoom];
}

/** Parallel at k = 0. Otherwise it is `project` with a focal length of zoom / k and a distance of 3 + 1 / k. */
export function projectBlended([x, y, z]: Vec3, zoom: number, k: number): Vec2 {
  const shrink = zoom / (1 + k * (z + 3));
  return [x * shrink, y * shrink];
}

/** The focal length and distance at which `project` draws the same picture as `projectBlended`. */
export function blendAsPinhole(zoom: number, k: number): { focal: number; distance: number } {
  return { focal: zoom / k, distance: 3 + 1 / k };
}
