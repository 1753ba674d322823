// `rasterize` and the depth test, row by row and straight into pixels.
import { storedDepth } from '../depth.ts';
import { interpolate, interpolateInPerspective } from '../interpolate.ts';
import { SUBPIXELS } from '../rasterize.ts';
import { dimPacked } from './pack.ts';
import type { Projected } from './vertices.ts';

const SHIFT = Math.log2(SUBPIXELS);
const HALF = SUBPIXELS >> 1;
const PIXEL = 1 / SUBPIXELS;
/**
 * Added to an edge's x before the fraction is cut off, this gives the first column whose centre is not left of it.
 * An edge between subpixels passes through a centre or misses it by more than 9e-10, and rounding is below 1e-10.
 */
const TO_COLUMN = 0.5 - 4e-10;
/** From this length, the built-in fill beats a loop. */
const LONG = 96;

/** The first pixel whose centre is not before a subpixel. Rows and columns end before the next one's first. */
export function firstPixel(subpixel: number): number {
  return (subpixel + HALF - 1) >> SHIFT;
}

export class Surface {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
  /** Negated under reversed z, so that less is always nearer. */
  readonly depths: Float32Array;
  /** Everything drawn since the last clearing lies from these columns and rows up to, but not in, those. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  testsDepth = false;
  depthLevels = 0;
  depthSign = 1;
  smooth = false;
  /** For smooth light: w, u and v at each corner of the piece, then the brightness at each corner of its triangle. */
  readonly blend = new Float64Array(12);
  /** For `#fillWithCare`, since fractions passed as arguments would each be put on the heap. */
  readonly #row = new Float64Array(2);

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    this.depths = new Float32Array(width * height).fill(Infinity);
  }

  clear(): void {
    const { width, left, right } = this;
    for (let row = this.top; row < this.bottom; row++) {
      this.pixels.fill(0, row * width + left, row * width + right);
      if (this.testsDepth) this.depths.fill(Infinity, row * width + left, row * width + right);
    }
    this.left = width;
    this.top = this.height;
    this.right = this.bottom = 0;
  }

  /** Fills the triangle on three of the vertices. Top and left edges are inside it, bottom and right ones are not. */
  // prettier-ignore
  fill(projected: Projected, a: number, b: number, c: number, color: number): void {
    const { pixels, depths, width, testsDepth, depthSign } = this;
    const { places } = projected;
    const ax = places[2 * a]!, ay = places[2 * a + 1]!;
    const bx = places[2 * b]!, by = places[2 * b + 1]!;
    const cx = places[2 * c]!, cy = places[2 * c + 1]!;

    // The corners from top to bottom, swapped with masks because these branches cannot be predicted.
    let x0 = ax, y0 = ay, x1 = bx, y1 = by, x2 = cx, y2 = cy;
    let mask = (y1 - y0) >> 31, flip = (x0 ^ x1) & mask;
    x0 ^= flip; x1 ^= flip; flip = (y0 ^ y1) & mask; y0 ^= flip; y1 ^= flip;
    mask = (y2 - y1) >> 31; flip = (x1 ^ x2) & mask;
    x1 ^= flip; x2 ^= flip; flip = (y1 ^ y2) & mask; y1 ^= flip; y2 ^= flip;
    mask = (y1 - y0) >> 31; flip = (x0 ^ x1) & mask;
    x0 ^= flip; x1 ^= flip; flip = (y0 ^ y1) & mask; y0 ^= flip; y1 ^= flip;

    const top = firstPixel(y0), middle = firstPixel(y1), bottom = firstPixel(y2);
    if (top < this.top) this.top = top;
    if (bottom > this.bottom) this.bottom = bottom;
    let { left, right } = this;

    let depthA = 0, perColumn = 0, perRow = 0;
    if (testsDepth) {
      depthA = depthSign * projected.depths[a]!;
      const toB = depthSign * projected.depths[b]! - depthA, toC = depthSign * projected.depths[c]! - depthA;
      const abx = (bx - ax) * PIXEL, aby = (by - ay) * PIXEL, acx = (cx - ax) * PIXEL, acy = (cy - ay) * PIXEL;
      const area = abx * acy - aby * acx;
      perColumn = (toB * acy - toC * aby) / area;
      perRow = (toC * abx - toB * acx) / area;
    }
    const plain = !this.smooth && this.depthLevels === 0;
    const fromAx = 0.5 - ax * PIXEL, fromAy = 0.5 - ay * PIXEL;

    // One long edge spans all the rows. The short one changes at the middle corner.
    const longSlope = ((x2 - x0) * PIXEL) / ((y2 - y0) * PIXEL);
    const longX = x0 * PIXEL + TO_COLUMN, longY = 0.5 - y0 * PIXEL;
    let shortSlope = ((x1 - x0) * PIXEL) / ((y1 - y0) * PIXEL), shortX = longX, shortY = longY;

    for (let row = top; row < bottom; row++) {
      if (row === middle) {
        shortSlope = ((x2 - x1) * PIXEL) / ((y2 - y1) * PIXEL);
        shortX = x1 * PIXEL + TO_COLUMN;
        shortY = 0.5 - y1 * PIXEL;
      }
      const one = (longX + (row + longY) * longSlope) | 0, other = (shortX + (row + shortY) * shortSlope) | 0;
      const swap = (one ^ other) & ((other - one) >> 31);
      const first = one ^ swap, after = other ^ swap;
      if (first < left) left = first;
      if (after > right) right = after;
      const offset = Math.imul(row, width), end = (offset + after) | 0;
      let pixel = (offset + first) | 0;

      if (!plain) {
        this.#row[0] = depthA + (row + fromAy) * perRow;
        this.#row[1] = perColumn;
        this.#fillWithCare(places, a, b, c, row, first, after, color);
      } else if (testsDepth) {
        const rowDepth = depthA + (row + fromAy) * perRow;
        for (let across = first + fromAx; pixel < end; pixel++, across++) {
          const depth = Math.fround(rowDepth + across * perColumn);
          if (depth < depths[pixel]!) {
            depths[pixel] = depth;
            pixels[pixel] = color;
          }
        }
      } else if (after - first < 4) {
        // Three stores that may coincide cost less than a loop whose end cannot be predicted.
        if (pixel < end) pixels[pixel] = pixels[(pixel + end) >> 1] = pixels[end - 1] = color;
      } else if (after - first < LONG) {
        const last = end - 4;
        for (; pixel < last; pixel += 4) pixels[pixel] = pixels[pixel + 1] = pixels[pixel + 2] = pixels[pixel + 3] = color;
        pixels[last] = pixels[last + 1] = pixels[last + 2] = pixels[last + 3] = color;
      } else pixels.fill(color, pixel, end);
    }
    this.left = left;
    this.right = right;
  }

  /** One row, with whole-number depths or smooth light. */
  // prettier-ignore
  #fillWithCare(places: Int32Array, a: number, b: number, c: number, row: number, first: number, after: number, color: number): void {
    const { pixels, depths, testsDepth, depthSign, blend } = this;
    const ax = places[2 * a]! * PIXEL, ay = places[2 * a + 1]! * PIXEL;
    const abx = places[2 * b]! * PIXEL - ax, aby = places[2 * b + 1]! * PIXEL - ay;
    const acx = places[2 * c]! * PIXEL - ax, acy = places[2 * c + 1]! * PIXEL - ay;
    const area = abx * acy - aby * acx;
    const down = row + 0.5 - ay;

    for (let column = first, pixel = row * this.width + first; column < after; column++, pixel++) {
      const across = column + 0.5 - ax;
      if (testsDepth) {
        const depth = depthSign * storedDepth(depthSign * (this.#row[0]! + across * this.#row[1]!), this.depthLevels);
        if (depth >= depths[pixel]!) continue;
        depths[pixel] = depth;
      }
      if (!this.smooth) {
        pixels[pixel] = color;
        continue;
      }
      const screenU = (across * acy - down * acx) / area, screenV = (down * abx - across * aby) / area;
      const u = interpolateInPerspective(blend[1]!, blend[4]!, blend[7]!, blend[0]!, blend[3]!, blend[6]!, screenU, screenV);
      const v = interpolateInPerspective(blend[2]!, blend[5]!, blend[8]!, blend[0]!, blend[3]!, blend[6]!, screenU, screenV);
      pixels[pixel] = dimPacked(color, interpolate(blend[9]!, blend[10]!, blend[11]!, u, v));
    }
  }
}
