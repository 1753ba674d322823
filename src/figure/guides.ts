// The furniture of a diagram: arrows, axes, grids, arcs and measures.
import { onCircle } from '#pipeline/rotation.ts';
import { add, at, mix, scale, subtract, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import type { Tone } from './color.ts';
import { dot, inSpace, label, line } from './items.ts';
import type { DotStyle, Items, LineStyle, Position, Side } from './items.ts';

export const ORIGIN: Vec3 = [0, 0, 0];
export const X: Vec3 = [1, 0, 0];
export const Y: Vec3 = [0, 1, 0];
export const Z: Vec3 = [0, 0, 1];

export function arrow(from: Position, to: Position, style: LineStyle = {}): Items {
  return line([from, to], { width: 2.5, arrow: true, ...style });
}

/** A thin arrow with its name at the tip. */
export function axis(name: string, color: Tone, from: Position, to: Position, side: Side = 'right'): Items {
  return [arrow(from, to, { color, width: 1.25 }), label(to, `$${name}$`, { color, side })];
}

/** The x, y and (given three lengths) z axes, from `from` to `to` along each. */
export function axes(to: Position, from: Position = ORIGIN): Items {
  return (['x', 'y', 'z'] as const).slice(0, to.length).map((name, index) => {
    const unit = at([X, Y, Z], index);
    const [start, end] = [scale(unit, at(inSpace(from), index)), scale(unit, at(to, index))];
    return axis(name, name, start, end, name === 'y' ? 'above' : 'right');
  });
}

/** Lines at each multiple of `step` between two corners. `place` puts the sheet somewhere in space. */
export function grid(
  low: Vec2,
  high: Vec2,
  {
    step = 1,
    place = inSpace,
    ...style
  }: LineStyle & { step?: number; place?: (point: Vec2) => Position } = {},
): Items {
  const multiples = (from: number, to: number): number[] => {
    const first = Math.ceil(from / step);
    return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
  };
  const rule = (a: Vec2, b: Vec2): Items =>
    line([place(a), place(b)], { color: 'grid', width: 1, behind: 'hidden', backdrop: true, ...style });
  return [
    multiples(low[0], high[0]).map((x) => rule([x, low[1]], [x, high[1]])),
    multiples(low[1], high[1]).map((y) => rule([low[0], y], [high[0], y])),
  ];
}

/** A level grid at height `y`, between two (x, z) corners. */
export function floor(y: number, low: Vec2, high: Vec2, step: number = 1): Items {
  return grid(low, high, { step, place: ([x, z]) => [x, y, z] });
}

/** The corners of a rectangle, clockwise from its bottom left. */
export function rectangle([left, bottom]: Vec2, [right, top]: Vec2): Vec2[] {
  // prettier-ignore
  return [[left, bottom], [left, top], [right, top], [right, bottom]];
}

/** Points along an arc between two angles, which are measured from `u` toward `v`. */
export function arc(centre: Position, radius: number, from = 0, to = 2 * Math.PI, u = X, v = Y): Vec3[] {
  const steps = Math.max(2, Math.ceil(Math.abs(to - from) * 10));
  return Array.from({ length: steps + 1 }, (_, index) => {
    const [along, across] = onCircle(radius, from + ((to - from) * index) / steps);
    return add(inSpace(centre), add(scale(u, along), scale(v, across)));
  });
}

/** A length, with its name at the middle. `tick` is half of the bar across each end. */
export function measure(
  from: Position,
  to: Position,
  text: string,
  { side = 'below', tick, ...style }: LineStyle & { side?: Side; tick?: Position } = {},
): Items {
  const ends = [inSpace(from), inSpace(to)] as const;
  const color = style.color ?? 'ink';
  return [
    line(ends, { width: 2, ...style }),
    tick && ends.map((end) => line([add(end, inSpace(tick)), subtract(end, inSpace(tick))], { color })),
    label(mix(...ends, 0.5), text, { color, side }),
  ];
}

/** The path from the origin to a point along x, y and z. Each leg shows while its coordinate is pointed at. */
export function legs(point: Position, part: string, names: readonly Tone[] = ['x', 'y', 'z']): Items {
  const [x, y, z] = inSpace(point);
  const corners: Vec3[] = [ORIGIN, [0, 0, z], [x, 0, z], [x, y, z]];
  return names.slice(0, point.length).map((color, index) => {
    const start = (index + 1) % 3;
    return line(corners.slice(start, start + 2), {
      color,
      width: 2.5,
      part: `${part}.${color}`,
      onlyLit: true,
    });
  });
}

/** A named point. */
export function marker(
  point: Position,
  text: string,
  { side = 'above-right', ...style }: DotStyle & { side?: Side } = {},
): Items {
  return [dot(point, style), label(point, text, { color: style.color ?? 'ink', side })];
}
