// Finds the triangles that can show, and how far away their faces are.
import type { PackedMesh } from './pack.ts';
import { firstPixel } from './surface.ts';
import { SIDES, type Projected } from './vertices.ts';

/** A chosen triangle is its start in `PackedMesh.triangles`, a multiple of 4, plus 1, plus its winding or this. */
export const CUT = 0;

/** A triangle's winding, or 0 if it is `culled`, has no area, or slips between the centres of the pixels. */
// prettier-ignore
export function visibleWinding(places: Int32Array, a: number, b: number, c: number, culled: number): number {
  const ax = places[2 * a]!, ay = places[2 * a + 1]!;
  const bx = places[2 * b]!, by = places[2 * b + 1]!;
  const cx = places[2 * c]!, cy = places[2 * c + 1]!;
  // The halves keep these products in floating point, where they are exact and cannot overflow.
  const area = (bx - ax) * 0.5 * (cy - ay) - (by - ay) * 0.5 * (cx - ax);
  const turn = area > 0 ? 1 : area < 0 ? -1 : 0;
  if (turn === culled) return 0;
  const column = firstPixel(ax), row = firstPixel(ay);
  const wide = (column ^ firstPixel(bx)) | (column ^ firstPixel(cx));
  const tall = (row ^ firstPixel(by)) | (row ^ firstPixel(cy));
  return Math.imul(wide, tall) === 0 ? 0 : turn;
}

/** Fills the start of `chosen`, and returns how many there are. */
export function choose(
  { triangles }: PackedMesh,
  { outside, places }: Projected,
  culled: number,
  chosen: Int32Array,
): number {
  let count = 0;
  for (let start = 0; start < triangles.length; start += 4) {
    const a = triangles[start]!;
    const b = triangles[start + 1]!;
    const c = triangles[start + 2]!;
    if ((outside[a]! | outside[b]! | outside[c]!) === 0) {
      const turn = visibleWinding(places, a, b, c, culled);
      chosen[count] = start + 1 + turn;
      count += turn & 1;
    } else if ((outside[a]! & outside[b]! & outside[c]! & SIDES) === 0) chosen[count++] = start + 1 + CUT;
  }
  return count;
}

/** For each chosen triangle, the mean of `depths` over the corners of its face. */
export function meanDepths(
  mesh: PackedMesh,
  depths: Float64Array,
  chosen: Int32Array,
  count: number,
  keys: Float32Array,
): void {
  const { triangles, corners, cornerStarts } = mesh;
  for (let index = 0, lastFace = -1; index < count; index++) {
    const face = triangles[chosen[index]! | 3]!;
    if (face === lastFace) {
      keys[index] = keys[index - 1]!;
      continue;
    }
    const first = cornerStarts[face]!;
    const after = cornerStarts[face + 1]!;
    let sum = 0;
    for (let corner = first; corner < after; corner++) sum += depths[corners[corner]!]!;
    keys[index] = sum / (after - first);
    lastFace = face;
  }
}
