import { course, type Convention } from './convention.ts';
import { translation, widen } from './homogeneous.ts';
import { inOrder, type Mat4 } from './matrix.ts';
import { cross, length, normalize, scale, subtract, type Vec3 } from './vector.ts';

/** A unit vector at right angles to both. If they are parallel any will do, so `up` is swapped for another axis. */
function sideways(up: Vec3, z: Vec3, { ahead }: Convention): Vec3 {
  const side = cross(up, z);
  if (length(side) > 1e-9 * length(up)) return normalize(side);
  return normalize(cross(Math.abs(z[2]) < 0.9 ? [0, 0, ahead] : [0, 1, 0], z));
}

/** The view matrix: it moves the world so that the eye is at the origin, facing the target, with `up` above. */
export function lookAt(eye: Vec3, target: Vec3, up: Vec3, convention: Convention = course): Mat4 {
  const gaze = subtract(target, eye);
  if (length(gaze) === 0) throw new RangeError('The eye is at the target, so it has no direction to look in');
  const z = scale(normalize(gaze), convention.ahead);
  const x = sideways(up, z, convention);
  const y = cross(z, x);
  return inOrder(translation(scale(eye, -1)), widen([x, y, z]));
}
