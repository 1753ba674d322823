import { edgeFunction } from './edge.ts';
import type { Vec3 } from './vector.ts';
import type { Viewport } from './viewport.ts';

/** Corners are pixel x, pixel y and depth. */
export type Triangle = readonly [Vec3, Vec3, Vec3];
export type Plot = (column: number, row: number, depth: number) => void;

/** Corners snap to this fraction of a pixel, which makes the edge function exact. */
const SUBPIXELS = 256;

function snap([x, y, depth]: Vec3): Vec3 {
  return [Math.round(x * SUBPIXELS) / SUBPIXELS, Math.round(y * SUBPIXELS) / SUBPIXELS, depth];
}

/** A pixel centre exactly on an edge belongs to the triangle only if that is its top edge or a left edge. */
function isInside(side: number, a: Vec3, b: Vec3): boolean {
  if (side !== 0) return side > 0;
  return b[1] < a[1] || (b[1] === a[1] && b[0] > a[0]);
}

/** Calls `plot` for each pixel whose centre the triangle covers, whichever way it is wound. */
export function rasterize(triangle: Triangle, { width, height }: Viewport, plot: Plot): void {
  const a = snap(triangle[0]);
  let [b, c] = [snap(triangle[1]), snap(triangle[2])];
  if (edgeFunction(a, b, c[0], c[1]) < 0) [b, c] = [c, b];
  const area = edgeFunction(a, b, c[0], c[1]);
  if (area === 0) return;

  const left = Math.max(0, Math.floor(Math.min(a[0], b[0], c[0])));
  const right = Math.min(width, Math.ceil(Math.max(a[0], b[0], c[0])));
  const top = Math.max(0, Math.floor(Math.min(a[1], b[1], c[1])));
  const bottom = Math.min(height, Math.ceil(Math.max(a[1], b[1], c[1])));

  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const weightA = edgeFunction(b, c, column + 0.5, row + 0.5);
      const weightB = edgeFunction(c, a, column + 0.5, row + 0.5);
      const weightC = edgeFunction(a, b, column + 0.5, row + 0.5);
      if (isInside(weightA, b, c) && isInside(weightB, c, a) && isInside(weightC, a, b)) {
        plot(column, row, (weightA * a[2] + weightB * b[2] + weightC * c[2]) / area);
      }
    }
  }
}
