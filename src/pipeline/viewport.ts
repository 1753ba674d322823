// Pixels are counted from the top left corner, with y going down. A pixel's centre is at a half: (0.5, 0.5).
import type { Vec2, Vec3 } from './vector.ts';

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

/** From a point measured in pixels from the middle of the picture, y up, to its place in the viewport. */
export function toPixel([x, y]: Vec2, { width, height }: Viewport, [right, down]: Vec2 = [0, 0]): Vec2 {
  return [width / 2 + x + right, height / 2 - y + down];
}

/** Stretches the square from -1 to 1 over the viewport. Depth rides along. */
export function toViewport([x, y, depth]: Vec3, viewport: Viewport): Vec3 {
  const fromMiddle: Vec2 = [(x * viewport.width) / 2, (y * viewport.height) / 2];
  return [...toPixel(fromMiddle, viewport), depth];
}
