import { clipPolygon } from '#pipeline/clip.ts';
import { normalOf } from '#pipeline/mesh.ts';
import { at, clamp, type Vec3 } from '#pipeline/vector.ts';
import type { Viewport } from '#pipeline/viewport.ts';
import { cameraOf, type Camera } from './camera.ts';
import { line } from './items.ts';
import type { Dot, Handle, Item, Items, Line, Polygon, Position } from './items.ts';
import { placeLabel, type Obstacles } from './labels.ts';
import { inPaintingOrder, shadowOf } from './occlusion.ts';
import type { Box, Disc, Fill, Shape } from './shapes.ts';
import { strokesOf } from './strokes.ts';
import type { Orbit, View } from './view.ts';

const HANDLE_RADIUS = 11;

export interface Layout {
  readonly shapes: readonly Shape[];
  readonly handles: readonly { readonly handle: Handle; readonly at: Vec3 }[];
  readonly camera: Camera;
}

/** The items as one list, without those that are nowhere. */
export function listItems(items: Items): Item[] {
  if (!items) return [];
  if (!('kind' in items)) return items.flatMap(listItems);
  const places = 'points' in items ? items.points : 'at' in items ? [items.at] : items.corners;
  return places.every((place) => place.every((value) => Math.abs(value) < 1e9)) ? [items] : [];
}

export function isLit(item: Item, lit: string | undefined): boolean {
  if (lit === undefined || !('part' in item)) return false;
  return [item.part].flat().some((part) => lit === part || lit.startsWith(`${part}.`));
}

/** Nothing, if the polygon is edge-on or turned away. */
function fillOf({ points: corners, fill, alpha = 1, oneSided }: Polygon, camera: Camera): Fill | undefined {
  const kept = camera.limits.reduce((rest, limit) => clipPolygon(rest, limit), corners.map(camera.face));
  const points = kept.map(camera.toScreen);
  const [, , clockwise] = normalOf(points);
  return (oneSided ? clockwise : Math.abs(clockwise)) > 0.01
    ? { kind: 'fill', points, color: fill, alpha }
    : undefined;
}

function discsOf(
  { color = 'ink', radius = 4.5, hollow }: Dot,
  centre: Vec3,
  hidden: boolean,
  lit: boolean,
): Disc[] {
  const disc: Disc = { kind: 'disc', at: centre, radius, color, alpha: 1 };
  return [
    ...(lit ? [{ ...disc, radius: radius + 8, color: 'glow' as const, alpha: 0.7 }] : []),
    { ...disc, radius: radius + 1.25, color: 'paper' },
    disc,
    ...(hollow || hidden ? [{ ...disc, radius: radius - 1.5, color: 'paper' as const }] : []),
  ];
}

function around([x, y]: Vec3, radius: number): Box {
  return [x - radius, y - radius, x + radius, y + radius];
}

/** Lays a view out in a viewport, as the reader has `turned` it, with one part `lit`. */
export function layOut(view: View, viewport: Viewport, turned: Orbit = [0, 0], lit?: string): Layout {
  const camera = cameraOf(view, viewport, turned);
  const place = (position: Position): Vec3 => camera.toScreen(camera.face(position));
  const inPicture = (position: Position): boolean => {
    const [x, y] = place(position);
    const near = camera.limits.every((limit) => limit(camera.face(position)) >= 0);
    return near && x >= 0 && y >= 0 && x <= viewport.width && y <= viewport.height;
  };
  const items = listItems(view.items).filter(
    (item) => !('onlyLit' in item && item.onlyLit) || isLit(item, lit),
  );
  const fills = new Map(
    items.map((item) => [item, item.kind === 'polygon' ? fillOf(item, camera) : undefined]),
  );

  // In space every fill goes down first, far to near, and lines are then broken where a fill hides them.
  const filled = [...fills.values()].filter((fill) => fill !== undefined);
  const faces = filled.filter(({ alpha }) => alpha === 1).map(({ points }) => shadowOf(points));
  const shadows = view.orbit ? faces : [];
  const shapes: Shape[] = view.orbit ? inPaintingOrder(filled) : [];
  const handles: Layout['handles'][number][] = [];
  const obstacles: Obstacles = { segments: [], boxes: [], faces };

  const trace = (path: Line): void => {
    for (const shape of strokesOf(path, camera, shadows)) {
      shapes.push(shape);
      if (path.backdrop) continue;
      shape.points.slice(1).forEach((end, index) => obstacles.segments.push([at(shape.points, index), end]));
    }
  };
  const glow = (points: readonly Position[], closed = false): void =>
    trace(line(points, { closed, color: 'glow', width: 10, alpha: 0.7, behind: 'shown', backdrop: true }));

  for (const item of items) {
    if (item.kind === 'line') {
      if (isLit(item, lit)) glow(item.points, item.closed);
      trace(item);
    } else if (item.kind === 'polygon') {
      const fill = fills.get(item);
      if (fill && !view.orbit) shapes.push(fill);
      if (isLit(item, lit)) glow(item.points, true);
      // Edge-on, a face is only its outline, and a dark one would be lost on dark paper.
      const outline = fill
        ? item.outline
        : !item.oneSided && item.outline && { ...item.outline, color: item.fill };
      if (outline) trace(line(item.points, { ...outline, closed: true }));
    } else if (item.kind === 'dot' && inPicture(item.at)) {
      const centre = place(item.at);
      const hidden = shadows.some((shadow) => shadow.every((plane) => plane(centre) >= 0));
      shapes.push(...discsOf(item, centre, hidden, isLit(item, lit)));
      obstacles.boxes.push(around(centre, item.radius ?? 4.5));
    } else if (item.kind === 'handle') {
      // A handle that has left the picture waits at its edge, where it can still be reached.
      const [x, y] = place(item.at);
      const held: Vec3 = [clamp(x, 0, viewport.width), clamp(y, 0, viewport.height), 0];
      handles.push({ handle: item, at: held });
      obstacles.boxes.push(around(held, HANDLE_RADIUS));
    } else if (item.kind === 'raster') {
      const [[left, top], [right, bottom]] = [place(item.corners[0]), place(item.corners[1])];
      shapes.push({ ...item, kind: 'picture', box: [left, top, right, bottom] });
    }
  }

  const labels = items.filter((item) => item.kind === 'label').filter((item) => inPicture(item.at));
  for (const item of labels.sort((a, b) => Number(!a.pinned) - Number(!b.pinned))) {
    shapes.push(...placeLabel(item, place(item.at), viewport, obstacles));
  }
  return { shapes, handles, camera };
}
