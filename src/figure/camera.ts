import { toRadians } from '#pipeline/angle.ts';
import type { Plane } from '#pipeline/clip.ts';
import { inOrder, transform } from '#pipeline/matrix.ts';
import { project } from '#pipeline/pinhole.ts';
import { rotationX, rotationY } from '#pipeline/rotation.ts';
import { add, at, clamp, dot, scale, subtract, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { toPixel, type Viewport } from '#pipeline/viewport.ts';
import { inSpace, type Handle, type Position } from './items.ts';
import type { Orbit, View } from './view.ts';

/** Both are multiples of the view's longer side. */
const EYE_DISTANCE = 2.5;
const REACH = 2;

export interface Camera {
  /** Centres a position and turns it to face the reader. */
  readonly face: (position: Position) => Vec3;
  /** A box round the faced scene. Whatever runs off toward infinity is cut at it. */
  readonly limits: readonly Plane<Vec3>[];
  /** From a faced point to pixel x, pixel y and a depth in which flat things stay flat. */
  readonly toScreen: (faced: Vec3) => Vec3;
}

/** The direction that a view is seen from once the reader has turned it. */
export function orbitOf({ orbit }: View, [yaw, pitch]: Orbit): Orbit {
  return orbit ? [orbit[0] + yaw, clamp(orbit[1] + pitch, -90, 90)] : [0, 0];
}

export function cameraOf(view: View, viewport: Viewport, turned: Orbit): Camera {
  const [yaw, pitch] = orbitOf(view, turned);
  const turn = inOrder(rotationY(toRadians(yaw)), rotationX(toRadians(-pitch)));
  const side = Math.max(...view.size);
  const eye = side * EYE_DISTANCE;
  const zoom = Math.min(viewport.width / view.size[0], viewport.height / view.size[1]);
  return {
    face: (position) => transform(turn, subtract(inSpace(position), view.centre)),
    limits: [0, 1, 2].flatMap((axis) =>
      [1, -1].map((sign) => (p: Vec3) => side * REACH - sign * at(p, axis)),
    ),
    toScreen: (faced) => {
      const [shrink] = view.parallel ? [1] : project([1, 1, faced[2]], eye, eye);
      const [x, y, depth] = scale(faced, zoom * shrink);
      return [...toPixel([x, y], viewport), depth];
    },
  };
}

/** The place on a handle's line or plane that appears nearest to a pixel. */
export function placeUnder(pixel: Vec2, handle: Handle, camera: Camera): Vec3 {
  const onScreen = (position: Vec3): Vec2 => {
    const [x, y] = camera.toScreen(camera.face(position));
    return [x, y];
  };
  const directions = handle.along ?? [inSpace([1, 0]), inSpace([0, 1])];
  let place = inSpace(handle.at);
  // Slide along each direction in turn to the nearest spot. On a slanted plane that takes several rounds.
  for (let round = 0; round < 24; round++) {
    for (const direction of directions) {
      const here = onScreen(place);
      const pixelsPerUnit = scale(subtract(onScreen(add(place, scale(direction, 1e-3))), here), 1e3);
      const units = dot(subtract(pixel, here), pixelsPerUnit) / (dot(pixelsPerUnit, pixelsPerUnit) + 1e-6);
      const next = add(place, scale(direction, units));
      if (camera.limits.every((limit) => limit(camera.face(next)) > 0)) place = next;
    }
  }
  return place;
}
