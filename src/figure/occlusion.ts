// Exact visibility for a few dozen convex polygons. Points are pixel x, pixel y and depth.
import { splitPolygon, type Plane } from '#pipeline/clip.ts';
import { normalOf } from '#pipeline/mesh.ts';
import { edgeFunction } from '#pipeline/edge.ts';
import { at, dot, normalize, scale, type Vec3 } from '#pipeline/vector.ts';

/** In pixels: how far behind a polygon something must be to count as behind it. */
const THICKNESS = 0.01;

/** Positive behind the polygon, zero within its thickness. */
function planeOf(corners: readonly Vec3[]): Plane<Vec3> {
  const normal = normalize(normalOf(corners));
  const away = scale(normal, normal[2] < 0 ? -1 : 1);
  const offset = dot(away, at(corners, 0));
  // Written out, since every line is tested against every polygon.
  return (point) => {
    const distance = away[0] * point[0] + away[1] * point[1] + away[2] * point[2] - offset;
    return Math.abs(distance) > THICKNESS ? distance : 0;
  };
}

/** Polygons in an order that paints them right, split where no order would. Coplanar ones keep their order. */
export function inPaintingOrder<P extends { readonly points: readonly Vec3[] }>(polygons: readonly P[]): P[] {
  const [first] = polygons;
  if (!first) return [];
  const plane = planeOf(first.points);
  const [behind, level, before]: [P[], P[], P[]] = [[], [], []];
  for (const polygon of polygons) {
    if (polygon === first || polygon.points.every((point) => plane(point) === 0)) {
      level.push(polygon);
      continue;
    }
    const [far, near] = splitPolygon(polygon.points, plane);
    if (far.length > 0) behind.push({ ...polygon, points: far });
    if (near.length > 0) before.push({ ...polygon, points: near });
  }
  return [...inPaintingOrder(behind), ...level, ...inPaintingOrder(before)];
}

/** A convex region: the points inside all of its planes. */
export type Region = readonly Plane<Vec3>[];

/** Everything that a polygon hides. */
export function shadowOf(corners: readonly Vec3[]): Region {
  const winding = Math.sign(normalOf(corners)[2]);
  const plane = planeOf(corners);
  const sides = corners.map((corner, index): Plane<Vec3> => {
    const next = at(corners, (index + 1) % corners.length);
    return (point) => winding * edgeFunction(corner, next, point[0], point[1]) + THICKNESS;
  });
  return [(point) => plane(point) - THICKNESS, ...sides];
}

export type Stretch = readonly [from: number, to: number];

/** The fractions of the way from `a` to `b` between which the segment is inside a region. */
export function stretchInside(a: Vec3, b: Vec3, region: Region): Stretch | undefined {
  let [from, to] = [0, 1];
  for (const plane of region) {
    const start = plane(a);
    const end = plane(b);
    if (start < 0 && end < 0) return undefined;
    if (start < 0) from = Math.max(from, start / (start - end));
    if (end < 0) to = Math.min(to, start / (start - end));
  }
  return from < to ? [from, to] : undefined;
}

/** Divides a segment into the stretches that show and those that the shadows hide. */
export function stretchesOf(
  a: Vec3,
  b: Vec3,
  shadows: readonly Region[],
): { seen: Stretch[]; hidden: Stretch[] } {
  const covered = shadows
    .map((shadow) => stretchInside(a, b, shadow))
    .filter((stretch) => stretch !== undefined);
  const [seen, hidden]: [Stretch[], Stretch[]] = [[], []];
  let reached = 0;
  for (const [from, to] of covered.sort((one, other) => one[0] - other[0])) {
    if (from > reached) seen.push([reached, from]);
    if (to > reached) hidden.push([Math.max(from, reached), to]);
    reached = Math.max(reached, to);
  }
  if (reached < 1) seen.push([reached, 1]);
  return { seen, hidden };
}
