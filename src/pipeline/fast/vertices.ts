// Every sum here is taken in the same order as in the readable pipeline, so that both round alike.
import type { Convention } from '../convention.ts';
import type { Mat4 } from '../matrix.ts';
import { SUBPIXELS } from '../rasterize.ts';
import type { Vec4 } from '../vector.ts';
import type { Viewport } from '../viewport.ts';

/** Vertices on the screen. */
export class Projected {
  /** x and y, in subpixels. */
  readonly places: Int32Array;
  /** From 0 to 1. */
  readonly depths: Float64Array;
  /** A bit for each side of the frustum that the vertex is outside. With any set, it has no place and no depth. */
  readonly outside: Uint8Array;

  constructor(count: number) {
    this.places = new Int32Array(2 * count);
    this.depths = new Float64Array(count);
    this.outside = new Uint8Array(count);
  }
}

/** The transform, the divide and the viewport, for a whole list of positions. */
export function projectAll(
  positions: Float64Array,
  [[xx, xy, xz, xw], [yx, yy, yz, yw], [zx, zy, zz, zw], [wx, wy, wz, ww]]: Mat4,
  { width, height }: Viewport,
  { up, lowestDepth }: Convention,
  { places, depths, outside }: Projected,
): void {
  const [halfWidth, halfHeight] = [(width * SUBPIXELS) / 2, (height * SUBPIXELS) / 2];
  const [rise, depthScale] = [up * halfHeight, 1 / (1 - lowestDepth)];
  for (let vertex = 0, index = 0; index < positions.length; vertex++, index += 3) {
    const px = positions[index]!;
    const py = positions[index + 1]!;
    const pz = positions[index + 2]!;
    const x = xx * px + xy * py + xz * pz + xw;
    const y = yx * px + yy * py + yz * pz + yw;
    const z = zx * px + zy * py + zz * pz + zw;
    const w = wx * px + wy * py + wz * pz + ww;
    if (Math.abs(x) <= w && Math.abs(y) <= w && z >= lowestDepth * w && z < w) {
      outside[vertex] = 0;
      places[2 * vertex] = halfWidth + (x / w) * halfWidth + 0.5;
      places[2 * vertex + 1] = halfHeight - (y / w) * rise + 0.5;
      depths[vertex] = (z / w - lowestDepth) * depthScale;
    } else {
      // With none of the six bits it is on the far plane, or nowhere, and the clipper decides.
      outside[vertex] =
        +(x < -w) |
        (+(x > w) << 1) |
        (+(y < -w) << 2) |
        (+(y > w) << 3) |
        (+(z < lowestDepth * w) << 4) |
        (+(z > w) << 5) |
        64;
    }
  }
}

/** The bits of `Projected.outside` that stand for a side. */
export const SIDES = 63;

/** One row of a matrix, applied to a whole list of positions. */
export function applyRow(positions: Float64Array, [x, y, z, w]: Vec4, results: Float64Array): void {
  for (let vertex = 0, index = 0; index < positions.length; vertex++, index += 3) {
    results[vertex] = x * positions[index]! + y * positions[index + 1]! + z * positions[index + 2]! + w;
  }
}
