// `clipPolygon`, the divide and the viewport for one triangle at a time, in arrays that are used again and again.
import { frustumSides, type Convention } from '../convention.ts';
import type { Mat4 } from '../matrix.ts';
import { SUBPIXELS } from '../rasterize.ts';
import type { Viewport } from '../viewport.ts';
import { Projected } from './vertices.ts';

/** A corner is x, y, z, w, u and v. */
export const STRIDE = 6;
/** Each plane adds at most one corner to a convex polygon. The rest is room for what rounding may dent. */
const MOST_CORNERS = 32;

export class Clipper {
  /** The corners that are left, in clip space, and on the screen. */
  corners = new Float64Array(STRIDE * MOST_CORNERS);
  readonly projected = new Projected(MOST_CORNERS);
  #spare = new Float64Array(STRIDE * MOST_CORNERS);
  readonly #distances = new Float64Array(MOST_CORNERS);
  readonly #matrix = new Float64Array(16);
  readonly #sides = new Float64Array(24);
  readonly #window = new Float64Array(4);

  setUp(clipFromModel: Mat4, { width, height }: Viewport, convention: Convention): void {
    this.#matrix.set(clipFromModel.flat());
    this.#sides.set(frustumSides(convention).flat());
    this.#window.set([
      (width * SUBPIXELS) / 2,
      (height * SUBPIXELS) / 2,
      convention.up,
      convention.lowestDepth,
    ]);
  }

  /** Returns how many corners are left of the triangle on these three vertices. */
  cut(positions: Float64Array, a: number, b: number, c: number): number {
    this.#load(positions, a, 0);
    this.#load(positions, b, 1);
    this.#load(positions, c, 2);
    let count = 3;
    for (let side = 0; side < 24 && count >= 3; side += 4) count = this.#cutAt(side, count);
    return count >= 3 && this.#project(count) ? count : 0;
  }

  #load(positions: Float64Array, vertex: number, corner: number): void {
    const matrix = this.#matrix;
    const corners = this.corners;
    const x = positions[3 * vertex]!;
    const y = positions[3 * vertex + 1]!;
    const z = positions[3 * vertex + 2]!;
    for (let row = 0; row < 4; row++) {
      corners[STRIDE * corner + row] =
        matrix[4 * row]! * x + matrix[4 * row + 1]! * y + matrix[4 * row + 2]! * z + matrix[4 * row + 3]!;
    }
    corners[STRIDE * corner + 4] = corner & 1;
    corners[STRIDE * corner + 5] = corner >> 1;
  }

  #cutAt(side: number, count: number): number {
    const from = this.corners;
    const to = this.#spare;
    const distances = this.#distances;
    let inside = 0;
    for (let corner = 0; corner < count; corner++) {
      let distance = 0;
      for (let axis = 0; axis < 4; axis++)
        distance += this.#sides[side + axis]! * from[STRIDE * corner + axis]!;
      distances[corner] = distance;
      if (distance >= 0) inside++;
    }
    if (inside === count) return count;

    let kept = 0;
    for (let corner = 0; corner < count; corner++) {
      const next = corner + 1 === count ? 0 : corner + 1;
      if (distances[corner]! >= 0) {
        for (let axis = 0; axis < STRIDE; axis++) to[STRIDE * kept + axis] = from[STRIDE * corner + axis]!;
        kept++;
      }
      const within = distances[corner]! > 0 ? corner : next;
      const beyond = corner + next - within;
      if (distances[within]! > 0 && distances[beyond]! < 0) {
        const t = distances[within]! / (distances[within]! - distances[beyond]!);
        for (let axis = 0; axis < STRIDE; axis++) {
          to[STRIDE * kept + axis] =
            from[STRIDE * within + axis]! * (1 - t) + from[STRIDE * beyond + axis]! * t;
        }
        kept++;
      }
    }
    this.corners = to;
    this.#spare = from;
    return kept;
  }

  /** False if a corner is at the eye itself, which takes a near plane at 0. */
  #project(count: number): boolean {
    const { places, depths } = this.projected;
    const window = this.#window;
    for (let corner = 0; corner < count; corner++) {
      const start = STRIDE * corner;
      const w = this.corners[start + 3]!;
      if (!(w > 0)) return false;
      places[2 * corner] = window[0]! + (this.corners[start]! / w) * window[0]! + 0.5;
      places[2 * corner + 1] = window[1]! - (this.corners[start + 1]! / w) * window[2]! * window[1]! + 0.5;
      depths[corner] = (this.corners[start + 2]! / w - window[3]!) / (1 - window[3]!);
    }
    return true;
  }
}
