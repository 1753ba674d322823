// Projections as matrices, from view space to clip space. The eye is at the origin and looks along +z.
import { translation } from './homogeneous.ts';
import { inOrder, type Mat4 } from './matrix.ts';

/** Scales x and y by the focal length and copies z into w. The divide then gives f·x/z and f·y/z. */
export function depthIntoW(focal: number): Mat4 {
  // prettier-ignore
  return [
    [focal,     0, 0, 0],
    [    0, focal, 0, 0],
    [    0,     0, 1, 0],
    [    0,     0, 1, 0],
  ];
}

/** Makes w = z / focal. The divide then lands every point on the plane z = focal. */
export function ontoPlane(focal: number): Mat4 {
  // prettier-ignore
  return [
    [1, 0,         0, 0],
    [0, 1,         0, 0],
    [0, 0,         1, 0],
    [0, 0, 1 / focal, 0],
  ];
}

/**
 * After the divide, what the eye sees runs from -1 to 1 in x and y, and from depth 0 at `near` to 1 at `far`.
 * `fieldOfView` is vertical, in radians; `aspect` is width over height.
 */
export function perspective(fieldOfView: number, aspect: number, near: number, far: number): Mat4 {
  const focal = 1 / Math.tan(fieldOfView / 2);
  const depth = far / (far - near);
  // prettier-ignore
  return [
    [focal / aspect,     0,     0,             0],
    [             0, focal,     0,             0],
    [             0,     0, depth, -near * depth],
    [             0,     0,     1,             0],
  ];
}

/** A box round the z axis becomes -1 to 1 in x and y, and depth 0 at `near` to 1 at `far`. w stays 1. */
export function orthographic(width: number, height: number, near: number, far: number): Mat4 {
  const depth = 1 / (far - near);
  // prettier-ignore
  return [
    [2 / width,          0,     0,             0],
    [        0, 2 / height,     0,             0],
    [        0,          0, depth, -near * depth],
    [        0,          0,     0,             1],
  ];
}

/** The edges of a picture that need not be centred on the line of sight. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** `perspective` for a picture with these edges on the near plane: a shear first brings its middle to the z axis. */
export function perspectiveOffCentre({ left, right, bottom, top }: Bounds, near: number, far: number): Mat4 {
  const [width, height] = [right - left, top - bottom];
  const [, , depthRow, wRow] = perspective(Math.PI / 2, 1, near, far);
  // prettier-ignore
  return [
    [2 * near / width,                 0, -(left + right) / width,  0],
    [               0, 2 * near / height, -(bottom + top) / height, 0],
    depthRow,
    wRow,
  ];
}

/** `orthographic` for a box with these edges. */
export function orthographicOffCentre({ left, right, bottom, top }: Bounds, near: number, far: number): Mat4 {
  const centre = translation([-(left + right) / 2, -(bottom + top) / 2, 0]);
  return inOrder(centre, orthographic(right - left, top - bottom, near, far));
}
