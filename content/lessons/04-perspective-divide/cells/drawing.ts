// What several of this lesson's figures draw alike.
import { rectangle } from '#figure/guides.ts';
import { inSpace, line, type Items, type LineStyle } from '#figure/items.ts';
import type { Image } from '#figure/solids.ts';
import { clipPolygon } from '#pipeline/clip.ts';
import { cornersOf, normalOf, type Mesh } from '#pipeline/mesh.ts';
import { at, type Vec2, type Vec3 } from '#pipeline/vector.ts';

/** For a side view, with z to the right. */
export function sideOn([, y, z]: Vec3): Vec2 {
  return [z, y];
}

/** An upright line of a side view, reaching `half` above and below the axis. */
export function upright(z: number, half: number, style: LineStyle): Items {
  return line(
    [-half, half].map((y): Vec2 => [z, y]),
    style,
  );
}

/** The faces of a convex mesh that run clockwise once projected, which are those that the eye can see. */
export function seenThrough(mesh: Mesh, projection: (vertex: Vec3) => Vec2): Image {
  const projected = mesh.vertices.map(projection);
  return mesh.faces
    .map((face) => ({ points: cornersOf(face, projected), fill: face.color }))
    .filter(({ points }) => normalOf(points.map(inSpace))[2] < 0);
}

/** The part of a polygon that lies within a rectangle. */
export function within(points: readonly Vec2[], low: Vec2, high: Vec2): readonly Vec2[] {
  return rectangle(low, high).reduce((rest, corner, side) => {
    const [axis, inward] = [side % 2, side % 3 === 0 ? 1 : -1];
    return clipPolygon(rest, (point) => inward * (at(point, axis) - at(corner, axis)));
  }, points);
}
