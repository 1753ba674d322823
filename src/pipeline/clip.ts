import { at, mix, type Vector } from './vector.ts';

/** A plane, told by how far inside it a point is. Negative is outside. */
export type Plane<V extends Vector> = (point: V) => number;

/** Where the edge between a point inside the plane and one outside it crosses. */
export function crossing<V extends Vector>(inside: V, outside: V, plane: Plane<V>): V {
  return mix(inside, outside, plane(inside) / (plane(inside) - plane(outside)));
}

/** The part of a segment that is inside the plane, if any is. */
export function clipSegment<V extends Vector>(a: V, b: V, plane: Plane<V>): [V, V] | undefined {
  if (plane(a) < 0 && plane(b) < 0) return undefined;
  if (plane(a) < 0) return [crossing(b, a, plane), b];
  if (plane(b) < 0) return [a, crossing(a, b, plane)];
  return [a, b];
}

/** The part of a polygon that is inside the plane: keeps the corners inside, and adds one at each crossing. */
export function clipPolygon<V extends Vector>(corners: readonly V[], plane: Plane<V>): V[] {
  const kept: V[] = [];
  corners.forEach((corner, index) => {
    const next = at(corners, (index + 1) % corners.length);
    if (plane(corner) >= 0) kept.push(corner);
    if (plane(corner) > 0 && plane(next) < 0) kept.push(crossing(corner, next, plane));
    if (plane(corner) < 0 && plane(next) > 0) kept.push(crossing(next, corner, plane));
  });
  return kept.length < 3 ? [] : kept;
}

/** Cuts a polygon in two along a plane. */
export function splitPolygon<V extends Vector>(corners: readonly V[], plane: Plane<V>): [V[], V[]] {
  return [clipPolygon(corners, plane), clipPolygon(corners, (point) => -plane(point))];
}
