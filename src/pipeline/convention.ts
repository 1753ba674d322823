// Graphics APIs disagree on a few signs and ranges. Each changes the numbers and leaves the picture the same.
import { widen } from './homogeneous.ts';
import { inOrder, scaling, type Mat4 } from './matrix.ts';
import { dot, type ClipVertex, type Vec3, type Vec4 } from './vector.ts';
import type { Plane } from './clip.ts';
import { toViewport, type Viewport } from './viewport.ts';

export interface Convention {
  /** The eye looks along +z (left-handed) or -z (right-handed). No API demands either; each has its habit. */
  readonly ahead: 1 | -1;
  /** After the divide, the top of the picture is at y = 1 or at y = -1. */
  readonly up: 1 | -1;
  /** After the divide, depth runs from this to 1. */
  readonly lowestDepth: 0 | -1;
  /** The near plane is at depth 1, and the far plane at the lowest. */
  readonly reversed: boolean;
}

export const course: Convention = { ahead: 1, up: 1, lowestDepth: 0, reversed: false };
export const direct3D: Convention = course;
export const openGL: Convention = { ahead: -1, up: 1, lowestDepth: -1, reversed: false };
export const vulkan: Convention = { ahead: -1, up: -1, lowestDepth: 0, reversed: false };
export const webGPU: Convention = { ahead: -1, up: 1, lowestDepth: 0, reversed: false };

/** Floating-point numbers crowd round 0, so this gives distant things the precision. It needs a range of 0 to 1. */
export function reversedZ(convention: Convention): Convention {
  return { ...convention, lowestDepth: 0, reversed: true };
}

/** Takes the course's world or view space to the convention's, and back: a right-handed one has z negated. */
export function handedness({ ahead }: Convention): Mat4 {
  return widen(scaling(1, 1, ahead));
}

/** One of the course's projections, rewritten to take the convention's view space to its clip space. */
export function inConvention(clipFromView: Mat4, convention: Convention): Mat4 {
  const { up, lowestDepth, reversed } = convention;
  const [near, far] = reversed ? [1, lowestDepth] : [lowestDepth, 1];
  // prettier-ignore
  const relabel: Mat4 = [
    [1,  0,          0,    0],
    [0, up,          0,    0],
    [0,  0, far - near, near],
    [0,  0,          0,    1],
  ];
  return inOrder(handedness(convention), clipFromView, relabel);
}

/** The near, far, left, right, bottom and top planes in clip space. Inside one, its dot product is not negative. */
export function frustumSides({ up, lowestDepth, reversed }: Convention): Vec4[] {
  const lowest: Vec4 = [0, 0, 1, -lowestDepth];
  const highest: Vec4 = [0, 0, -1, 1];
  // prettier-ignore
  return [
    ...(reversed ? [highest, lowest] : [lowest, highest]),
    [1,  0, 0, 1], [-1,   0, 0, 1],
    [0, up, 0, 1], [ 0, -up, 0, 1],
  ];
}

/** Those planes, for `clipPolygon` and `clipSegment`. Whatever follows w in a point is carried along. */
export function frustumPlanes(convention: Convention): Plane<Vec4 | ClipVertex>[] {
  return frustumSides(convention).map(
    (side) => (point) => dot(side, [point[0], point[1], point[2], point[3]]),
  );
}

/** From the convention's divided coordinates to pixels, with y down, and a depth from 0 to 1. */
export function toWindow([x, y, z]: Vec3, viewport: Viewport, { up, lowestDepth }: Convention): Vec3 {
  return toViewport([x, y * up, (z - lowestDepth) / (1 - lowestDepth)], viewport);
}
