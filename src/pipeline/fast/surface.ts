// `rasterize` and the depth test, straight into pixels. Corners are in whole subpixels, so every edge test is exact.
import { storedDepth } from '../depth.ts';
import { interpolate, interpolateInPerspective } from '../interpolate.ts';
import { dimmed } from '../light.ts';
import { isTopLeft, SUBPIXELS } from '../rasterize.ts';
import { packColor } from './pack.ts';
import type { Projected } from './vertices.ts';

const SHIFT = Math.log2(SUBPIXELS);
const HALF = SUBPIXELS / 2;
/** In a row no longer than this, trying each pixel is quicker than working out where the triangle starts and ends. */
const NARROW = 6;
/** From this length, the built-in fill beats a loop. */
const LONG = 48;

/** The first pixel whose centre is not before a subpixel, and the last that is not after one. */
export const firstPixel = (subpixel: number): number => (subpixel + HALF - 1) >> SHIFT;
export const lastPixel = (subpixel: number): number => (subpixel - HALF) >> SHIFT;

export class Surface {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
  /** Negated under reversed z, so that less is always nearer. */
  readonly depths: Float32Array;
  /** Everything drawn since the last clearing lies between these columns and rows. */
  left = 0;
  top = 0;
  right = -1;
  bottom = -1;
  testsDepth = false;
  depthLevels = 0;
  depthSign = 1;
  smooth = false;
  /** For smooth light: w, u and v at each corner of the piece, then the brightness at each corner of its triangle. */
  readonly blend = new Float64Array(12);

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    this.depths = new Float32Array(width * height).fill(Infinity);
  }

  clear(): void {
    const { width, left, right } = this;
    for (let row = this.top; row <= this.bottom; row++) {
      this.pixels.fill(0, row * width + left, row * width + right + 1);
      if (this.testsDepth) this.depths.fill(Infinity, row * width + left, row * width + right + 1);
    }
    this.left = width;
    this.top = this.height;
    this.right = this.bottom = -1;
  }

  /** Fills the triangle on three of the vertices. `turn` is its winding, 1 or -1. */
  fill(
    { places, depths: vertexDepths }: Projected,
    a: number,
    b: number,
    c: number,
    turn: number,
    color: number,
  ): void {
    const ax = places[2 * a]!,
      ay = places[2 * a + 1]!;
    const bx = places[2 * b]!,
      by = places[2 * b + 1]!;
    const cx = places[2 * c]!,
      cy = places[2 * c + 1]!;
    const left = firstPixel(Math.min(ax, bx, cx)),
      right = lastPixel(Math.max(ax, bx, cx));
    const top = firstPixel(Math.min(ay, by, cy)),
      bottom = lastPixel(Math.max(ay, by, cy));
    if (left < this.left) this.left = left;
    if (right > this.right) this.right = right;
    if (top < this.top) this.top = top;
    if (bottom > this.bottom) this.bottom = bottom;

    // Each edge is named for the corner opposite, and runs clockwise. A weight below its least is outside.
    const acrossA = turn > 0 ? cx - bx : bx - cx,
      downA = turn > 0 ? cy - by : by - cy;
    const acrossB = turn > 0 ? ax - cx : cx - ax,
      downB = turn > 0 ? ay - cy : cy - ay;
    const acrossC = (-acrossA - acrossB) | 0,
      downC = (-downA - downB) | 0;
    const leastA = isTopLeft(acrossA, downA) ? 0 : 1;
    const leastB = isTopLeft(acrossB, downB) ? 0 : 1;
    const leastC = isTopLeft(acrossC, downC) ? 0 : 1;
    const x = (left << SHIFT) + HALF,
      y = (top << SHIFT) + HALF;
    let rowA = acrossA * (y - by) - downA * (x - bx);
    let rowB = acrossB * (y - cy) - downB * (x - cx);
    let rowC = acrossC * (y - ay) - downC * (x - ax);
    const stepA = downA * -SUBPIXELS,
      stepB = downB * -SUBPIXELS,
      stepC = downC * -SUBPIXELS;
    const area = rowA + rowB + rowC;

    const { pixels, depths, width, testsDepth, depthSign } = this;
    const plain = !this.smooth && this.depthLevels === 0;
    const depthA = depthSign * vertexDepths[a]!;
    const perB = (depthSign * vertexDepths[b]! - depthA) / area;
    const perC = (depthSign * vertexDepths[c]! - depthA) / area;
    const span = right - left;

    for (let row = top; row <= bottom; row++) {
      let first = 0,
        last = span;
      if (span < NARROW) {
        while (
          first <= last &&
          (rowA + first * stepA < leastA || rowB + first * stepB < leastB || rowC + first * stepC < leastC)
        )
          first++;
        while (
          last > first &&
          (rowA + last * stepA < leastA || rowB + last * stepB < leastB || rowC + last * stepC < leastC)
        )
          last--;
      } else {
        let from = 0.0,
          to = span;
        if (downA < 0) from = Math.max(from, (leastA - rowA) / stepA);
        else to = Math.min(to, downA > 0 ? (leastA - rowA) / stepA : rowA - leastA < 0 ? -1 : to);
        if (downB < 0) from = Math.max(from, (leastB - rowB) / stepB);
        else to = Math.min(to, downB > 0 ? (leastB - rowB) / stepB : rowB - leastB < 0 ? -1 : to);
        if (downC < 0) from = Math.max(from, (leastC - rowC) / stepC);
        else to = Math.min(to, downC > 0 ? (leastC - rowC) / stepC : rowC - leastC < 0 ? -1 : to);
        if (from <= to) {
          first = Math.ceil(from) | 0;
          last = to | 0;
        } else last = -1;
      }

      const start = row * width + left + first,
        end = row * width + left + last;
      let weightB = rowB + first * stepB,
        weightC = rowC + first * stepC;
      if (!plain) {
        for (let pixel = start; pixel <= end; pixel++, weightB += stepB, weightC += stepC) {
          const depth =
            depthSign * storedDepth(depthSign * (depthA + weightB * perB + weightC * perC), this.depthLevels);
          if (testsDepth && depth >= depths[pixel]!) continue;
          if (testsDepth) depths[pixel] = depth;
          this.#uv[0] = weightB / area;
          this.#uv[1] = weightC / area;
          pixels[pixel] = this.smooth ? this.#blended(color) : color;
        }
      } else if (testsDepth) {
        for (let pixel = start; pixel <= end; pixel++, weightB += stepB, weightC += stepC) {
          const depth = Math.fround(depthA + weightB * perB + weightC * perC);
          if (depth < depths[pixel]!) {
            depths[pixel] = depth;
            pixels[pixel] = color;
          }
        }
      } else if (end - start >= LONG) pixels.fill(color, start, end + 1);
      else for (let pixel = start; pixel <= end; pixel++) pixels[pixel] = color;

      rowA += acrossA * SUBPIXELS;
      rowB += acrossB * SUBPIXELS;
      rowC += acrossC * SUBPIXELS;
    }
  }

  /** Where the pixel is in its piece. As arguments, these fractions would each be put on the heap. */
  readonly #uv = new Float64Array(2);

  #blended(color: number): number {
    const at = this.blend;
    const screenU = this.#uv[0]!,
      screenV = this.#uv[1]!;
    const u = interpolateInPerspective(at[1]!, at[4]!, at[7]!, at[0]!, at[3]!, at[6]!, screenU, screenV);
    const v = interpolateInPerspective(at[2]!, at[5]!, at[8]!, at[0]!, at[3]!, at[6]!, screenU, screenV);
    const level = interpolate(at[9]!, at[10]!, at[11]!, u, v);
    return packColor(
      dimmed(color & 255, level),
      dimmed((color >> 8) & 255, level),
      dimmed((color >> 16) & 255, level),
    );
  }
}
