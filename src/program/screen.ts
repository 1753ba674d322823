// A program's window. Everything here is in its pixels.
import { hasValue } from '#equation/format.ts';
import { arc } from '#figure/guides.ts';
import { face, line, type Items, type LineStyle, type Position } from '#figure/items.ts';
import { flat, type View } from '#figure/view.ts';
import { clipPolygon, clipSegment, type Plane } from '#pipeline/clip.ts';
import { cornersOf, edgesOf, type Mesh } from '#pipeline/mesh.ts';
import { at, type Vec2, type Vector } from '#pipeline/vector.ts';
import type { Viewport } from '#pipeline/viewport.ts';

/** Edges are cut this far in front of the eye, in the units of `Lens.depth`. */
const NEAR = 1e-4;

export interface Lens<V extends Vector> {
  readonly pixelOf: (vertex: V) => Vec2;
  /** What the projection divides by: zero at the eye, and negative behind it. */
  readonly depth: Plane<V>;
  /** Divides whatever it is given, as the articles do. */
  readonly careless?: boolean;
}

/** Draws a picture, with each of its pixels put somewhere by `place`. */
export type Drawing = (place: (pixel: Vec2) => Position) => Items;

/** Says so if a vertex is not in front of the eye. */
export function faultOf<V extends Vector>(vertex: V, { depth, pixelOf }: Lens<V>): string | undefined {
  if (!pixelOf(vertex).every(hasValue) || Math.abs(depth(vertex)) < NEAR) return 'at the eye';
  return depth(vertex) < 0 ? 'behind the eye' : undefined;
}

/** A sentence on the vertices that are not in front of the eye, if there are any. */
export function explainFaults(
  rows: readonly { name: string; fault?: string | undefined }[],
  careless: boolean,
): string {
  const names = rows.filter(({ fault }) => fault).map(({ name }) => name);
  if (names.length === 0) return '';
  const who =
    names.length > 1 ? `Vertices ${new Intl.ListFormat('en-GB').format(names)} are` : `Vertex ${names[0]} is`;
  return careless
    ? `${who} at or behind the eye, and the divide is done anyway: the picture is wrong.`
    : `${who} at or behind the eye, where there is no image. Edges are cut just in front of it.`;
}

function nearOf<V extends Vector>({ depth, careless }: Lens<V>): Plane<V> {
  return (vertex) => (careless ? 1 : depth(vertex) - NEAR);
}

/** The mesh's edges, on these vertices. An edge to a vertex that is not in the list is left out. */
export function outlines<V extends Vector>(
  mesh: Mesh,
  vertices: readonly V[],
  lens: Lens<V>,
  style: LineStyle,
): Drawing {
  const edges = edgesOf(mesh)
    .filter((ends) => ends.every((index) => index < vertices.length))
    .map(([from, to]) => clipSegment(at(vertices, from), at(vertices, to), nearOf(lens))?.map(lens.pixelOf));
  return (place) => edges.map((ends) => ends && line(ends.map(place), style));
}

/** The mesh's faces, on these vertices, painted in this order. */
export function paintings<V extends Vector>(
  mesh: Mesh,
  vertices: readonly V[],
  lens: Lens<V>,
  order: readonly number[],
): Drawing {
  const faces = order.map((index) => at(mesh.faces, index));
  const polygons = faces.map((each) =>
    clipPolygon(cornersOf(each, vertices), nearOf(lens)).map(lens.pixelOf),
  );
  return (place) => polygons.map((pixels, index) => face(pixels.map(place), at(faces, index).color));
}

/** The window, scaled to fit, with a ring round the traced vertex's pixel. */
export function screen(
  { width, height }: Viewport,
  description: string,
  drawing: Drawing,
  traced?: Vec2,
): View {
  const place = ([x, y]: Vec2): Vec2 => [x, -y];
  return flat(
    {
      title: `The program’s window, ${width} × ${height}`,
      description,
      size: [width, height],
      centre: [width / 2, -height / 2],
      window: true,
    },
    [drawing(place), traced && line(arc(place(traced), height / 50), { color: 'amount', part: 'pixel' })],
  );
}
