// The space (x, y, w), drawn with w pointing up, so that the plane w = 1 is a table top.
import { axis, grid, ORIGIN, rectangle } from '#figure/guides.ts';
import { label, polygon, type Items } from '#figure/items.ts';
import { gable } from '#pipeline/models/house.ts';
import { scale, type Vec2, type Vec3 } from '#pipeline/vector.ts';

export const outline = gable.map((corner) => scale(corner, 0.6));

export function upright([x, y, w]: Vec3): Vec3 {
  return [x, w, y];
}

/** The three axes, the floor w = 0 and the plane w = 1. */
export function tableTop([across, deep]: Vec2, height: number): Items {
  const [low, high]: [Vec2, Vec2] = [
    [-across, -deep],
    [across, deep],
  ];
  const top = rectangle(low, high).map((corner) => upright([...corner, 1]));
  return [
    grid(low, high, { step: 0.5, place: (point) => upright([...point, 0]) }),
    polygon(top, { fill: 'w', alpha: 0.09, outline: { color: 'w', width: 1, alpha: 0.6 } }),
    axis('x', 'x', ORIGIN, upright([across + 0.25, 0, 0])),
    axis('y', 'y', ORIGIN, upright([0, deep + 0.25, 0])),
    axis('w', 'w', ORIGIN, upright([0, 0, height]), 'above'),
    label(upright([-across, deep, 1]), '$w$ = 1', { color: 'w', side: 'above-right' }),
    label(upright([-across, -deep, 0]), '$w$ = 0', { color: 'muted', side: 'below' }),
  ];
}
