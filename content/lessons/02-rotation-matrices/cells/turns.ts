// The turns about the three axes, and the ways that this lesson writes and draws them.
import { drags, matrix, type Entry, type Grid, type Num } from '#equation/terms.ts';
import { arc, X, Y, Z } from '#figure/guides.ts';
import { handle, inSpace, label, line } from '#figure/items.ts';
import type { Items, LineStyle, Position } from '#figure/items.ts';
import type { Mat3 } from '#pipeline/matrix.ts';
import { onCircle, rotationX, rotationY, rotationZ } from '#pipeline/rotation.ts';
import { dot, scale, type Vec3 } from '#pipeline/vector.ts';

export type Axis = 'x' | 'y' | 'z';

export const AXES = ['x', 'y', 'z'] as const;
export const UNIT = { x: X, y: Y, z: Z };

/** A positive turn about each axis carries `first` toward `second`. */
export const ABOUT = {
  x: { first: 'y', second: 'z', rotation: rotationX },
  y: { first: 'z', second: 'x', rotation: rotationY },
  z: { first: 'x', second: 'y', rotation: rotationZ },
} as const;

/** A rotation matrix whose sines and cosines drag its angle. */
export function turnMatrix(R: Mat3, axis: Axis, angle: Num, markMinus: boolean = false): Grid {
  const { first, second } = ABOUT[axis];
  const entry = (from: Axis, to: Axis): Entry => {
    if (from === axis || to === axis) return '';
    if (from === to) return drags(angle, `\\cos${angle.symbol}`);
    return from === second && to === first
      ? { ...drags(angle, `-\\sin${angle.symbol}`), mark: markMinus }
      : drags(angle, `\\sin${angle.symbol}`);
  };
  return matrix(R, { name: `R_{\\${axis}}`, entries: AXES.map((to) => AXES.map((from) => entry(from, to))) });
}

/** How far round an axis a point is, from the first of the other two axes. */
function bearing(point: Vec3, axis: Axis): number {
  const { first, second } = ABOUT[axis];
  return Math.atan2(dot(point, UNIT[second]), dot(point, UNIT[first]));
}

/** The path of a point as it turns about an axis. */
export function pathOf(start: Position, axis: Axis, angle: number = 2 * Math.PI): Vec3[] {
  const point = inSpace(start);
  const [u, v] = [UNIT[ABOUT[axis].first], UNIT[ABOUT[axis].second]];
  const from = bearing(point, axis);
  const radius = Math.hypot(dot(point, u), dot(point, v));
  return arc(scale(UNIT[axis], dot(point, UNIT[axis])), radius, from, from + angle, u, v);
}

/** That path as an arrow. A very short one has no room for its head. */
export function sweep(start: Position, axis: Axis, angle: number, style: LineStyle = {}): Items {
  return line(pathOf(start, axis, angle), {
    color: 'angle',
    width: 2,
    arrow: Math.abs(angle) > 0.2,
    ...style,
  });
}

/** The angle at the origin of a flat view, measured from the x axis. A thin one has no room for its name. */
export function angleMark(radius: number, angle: number, text: string = '$θ$'): Items {
  return [
    sweep([radius, 0], 'z', angle, { width: 1.5 }),
    Math.abs(angle) > 0.2 &&
      label(onCircle(radius * 1.4, angle / 2), text, { color: 'angle', pinned: 'middle' }),
  ];
}

/** A handle on a point that has turned from `start` to `now`. It sets the input `angle`. */
export function crank(name: string, start: Position, now: Position, axis: Axis): Items {
  const { first, second } = ABOUT[axis];
  return handle(now, {
    name,
    color: 'angle',
    along: [UNIT[first], UNIT[second]],
    move: (to) => ({ angle: bearing(to, axis) - bearing(inSpace(start), axis) }),
  });
}
