import { course } from '../convention.ts';
import { levelsOf } from '../depth.ts';
import { frontWinding } from '../facing.ts';
import { multiply } from '../matrix.ts';
import type { Scene } from '../render.ts';
import type { Settings } from '../stages.ts';
import type { Viewport } from '../viewport.ts';
import { Clipper, STRIDE } from './clipper.ts';
import { Lamp } from './lamp.ts';
import type { PackedMesh } from './pack.ts';
import { RadixSorter } from './radix.ts';
import { firstPixel, lastPixel, Surface } from './surface.ts';
import { applyRow, projectAll, Projected, SIDES } from './vertices.ts';

/** The longest side of a viewport, in pixels. */
export const LARGEST_SIDE = 16_384;

/** A rectangle of pixels. */
export interface Area extends Viewport {
  readonly left: number;
  readonly top: number;
}

/** Gives the pixels that `render` gives with `stagesFor`, for large meshes. It keeps all its memory between frames. */
export class FastRenderer {
  /** Red, green, blue and alpha bytes, on a clear background. Each frame overwrites them. */
  readonly colors: Uint8ClampedArray<ArrayBuffer>;
  readonly #mesh: PackedMesh;
  readonly #surface: Surface;
  readonly #projected: Projected;
  readonly #clipper = new Clipper();
  readonly #lamp = new Lamp();
  #sorting: { readonly sorter: RadixSorter; readonly viewZ: Float64Array } | undefined;
  /** The winding of a front face, and the winding to leave out, if any. */
  #front = 1;
  #culled = 0;
  #flatLight = false;

  constructor(mesh: PackedMesh, { width, height }: Viewport) {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LARGEST_SIDE)) {
      throw new RangeError(
        `A viewport's sides are whole numbers from 1 to ${LARGEST_SIDE}, not ${width} and ${height}`,
      );
    }
    this.#mesh = mesh;
    this.#surface = new Surface(width, height);
    this.#projected = new Projected(mesh.positions.length / 3);
    this.colors = new Uint8ClampedArray(this.#surface.pixels.buffer as ArrayBuffer);
  }

  /** Draws a frame, and returns the area outside which it is the same as the last. */
  draw(
    { viewFromModel, clipFromView }: Pick<Scene, 'viewFromModel' | 'clipFromView'>,
    settings: Settings = {},
  ): Area {
    const {
      convention = course,
      hiding = 'z-buffer',
      depthFormat = 'float32',
      cull = false,
      light,
    } = settings;
    const depthLevels = levelsOf(depthFormat);
    const surface = this.#surface;
    const { left, top, right, bottom } = surface;
    surface.clear();
    surface.testsDepth = hiding === 'z-buffer';
    surface.depthLevels = surface.testsDepth ? depthLevels : 0;
    surface.depthSign = convention.reversed ? -1 : 1;
    surface.smooth = light?.smooth ?? false;
    this.#flatLight = light !== undefined && !surface.smooth;
    this.#front = frontWinding(viewFromModel, convention);
    this.#culled = cull ? -this.#front : 0;
    if (light) this.#lamp.setUp(viewFromModel, light);

    const { positions, triangles } = this.#mesh;
    const clipFromModel = multiply(clipFromView, viewFromModel);
    this.#clipper.setUp(clipFromModel, surface, convention);
    projectAll(positions, clipFromModel, surface, convention, this.#projected);
    if (surface.testsDepth) this.#drawAsListed();
    else {
      this.#sorting ??= {
        sorter: new RadixSorter(triangles.length / 4),
        viewZ: new Float64Array(positions.length / 3),
      };
      applyRow(positions, viewFromModel[2], this.#sorting.viewZ);
      this.#drawSorted(this.#sorting.sorter, this.#sorting.viewZ, convention.ahead);
    }

    const [x, y] = [Math.min(left, surface.left), Math.min(top, surface.top)];
    const [width, height] = [
      Math.max(right, surface.right) + 1 - x,
      Math.max(bottom, surface.bottom) + 1 - y,
    ];
    return { left: x, top: y, width: Math.max(0, width), height: Math.max(0, height) };
  }

  #drawAsListed(): void {
    const count = this.#mesh.triangles.length;
    for (let start = 0; start < count; start += 4) {
      const verdict = this.#judge(start);
      if (verdict !== 0) this.#drawTriangle(start, verdict);
    }
  }

  #drawSorted(sorter: RadixSorter, viewZ: Float64Array, ahead: number): void {
    const { triangles, corners, cornerStarts } = this.#mesh;
    const { items, keys } = sorter;
    let count = 0;
    for (let start = 0, lastFace = -1; start < triangles.length; start += 4) {
      const verdict = this.#judge(start);
      if (verdict === 0) continue;
      const face = triangles[start + 3]!;
      if (face === lastFace) keys[count] = keys[count - 1]!;
      else {
        let sum = 0;
        for (let corner = cornerStarts[face]!; corner < cornerStarts[face + 1]!; corner++)
          sum += viewZ[corners[corner]!]!;
        // Adding 0 turns -0 into 0, which must tie with it.
        keys[count] = ahead * (sum / (cornerStarts[face + 1]! - cornerStarts[face]!)) + 0;
      }
      lastFace = face;
      // A start is a multiple of 4, which leaves two bits for the verdict.
      items[count++] = start + verdict + 1;
    }
    const sorted = sorter.sort(count);
    for (let index = 0; index < count; index++)
      this.#drawTriangle(sorted[index]! & ~3, (sorted[index]! & 3) - 1);
  }

  /** 0 if a triangle cannot show, `CUT` if it crosses the frustum, and otherwise its winding. */
  #judge(start: number): number {
    const triangles = this.#mesh.triangles;
    const { outside, places } = this.#projected;
    const a = triangles[start]!,
      b = triangles[start + 1]!,
      c = triangles[start + 2]!;
    if ((outside[a]! | outside[b]! | outside[c]!) === 0) return visibleWinding(places, a, b, c, this.#culled);
    return (outside[a]! & outside[b]! & outside[c]! & SIDES) === 0 ? CUT : 0;
  }

  #drawTriangle(start: number, verdict: number): void {
    const triangles = this.#mesh.triangles;
    if (verdict === CUT || this.#surface.smooth) this.#drawPieces(start);
    else {
      const color = this.#colorOf(triangles[start + 3]!, verdict);
      this.#surface.fill(
        this.#projected,
        triangles[start]!,
        triangles[start + 1]!,
        triangles[start + 2]!,
        verdict,
        color,
      );
    }
  }

  #colorOf(face: number, turn: number): number {
    const color = this.#mesh.colors[face]!;
    return this.#flatLight
      ? this.#lamp.shade(color, this.#mesh.faceNormals, face, turn * this.#front)
      : color;
  }

  /** The slower way, through the clipper, which also keeps the w, u and v that smooth light needs. */
  #drawPieces(start: number): void {
    const { positions, triangles, vertexNormals } = this.#mesh;
    const clipper = this.#clipper;
    const surface = this.#surface;
    const count = clipper.cut(positions, triangles[start]!, triangles[start + 1]!, triangles[start + 2]!);
    for (let last = 2; last < count; last++) {
      const turn = visibleWinding(clipper.projected.places, 0, last - 1, last, this.#culled);
      if (turn === 0) continue;
      for (let corner = 0; surface.smooth && corner < 3; corner++) {
        const from = corner === 0 ? 0 : STRIDE * (last + corner - 2);
        for (let value = 0; value < 3; value++)
          surface.blend[3 * corner + value] = clipper.corners[from + 3 + value]!;
        this.#lamp.measure(
          vertexNormals,
          triangles[start + corner]!,
          turn * this.#front,
          surface.blend,
          9 + corner,
        );
      }
      surface.fill(clipper.projected, 0, last - 1, last, turn, this.#colorOf(triangles[start + 3]!, turn));
    }
  }
}

const CUT = 2;

/** A triangle's winding, or 0 if it is culled, has no area, or slips between the centres of the pixels. */
function visibleWinding(places: Int32Array, a: number, b: number, c: number, culled: number): number {
  const ax = places[2 * a]!,
    ay = places[2 * a + 1]!;
  const bx = places[2 * b]!,
    by = places[2 * b + 1]!;
  const cx = places[2 * c]!,
    cy = places[2 * c + 1]!;
  const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  const turn = area > 0 ? 1 : area < 0 ? -1 : 0;
  if (turn === 0 || turn === culled) return 0;
  if (firstPixel(Math.min(ax, bx, cx)) > lastPixel(Math.max(ax, bx, cx))) return 0;
  return firstPixel(Math.min(ay, by, cy)) > lastPixel(Math.max(ay, by, cy)) ? 0 : turn;
}
