import { formatPoint, hasValue } from '#equation/format.ts';
import { math, thenDivide, vector } from '#equation/terms.ts';
import { axes, grid, legs, marker, ORIGIN } from '#figure/guides.ts';
import { dot, handle, label, line } from '#figure/items.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, point } from '#notebook/inputs.ts';
import { divideByW2D } from '#pipeline/homogeneous.ts';
import { scale, type Vec3 } from '#pipeline/vector.ts';
import { tableTop, upright } from './plane.ts';

const XYW = ['x', 'y', 'w'] as const;

export const ray = cell({
  title: 'One point, many coordinates',
  inputs: {
    s: bounded(1.8, { min: -0.8, max: 2.2, label: 'scale', symbol: '\\tone{w}{s}', tone: 'w' }),
    p: point([0.8, 0.4, 0], 'The point on the plane', { x: { min: -1, max: 1 }, y: { min: -0.8, max: 0.8 } }),
  },
  compute: ({ s, p: [x, y] }) => {
    const onPlane: Vec3 = [x, y, 1];
    const scaled = scale(onPlane, s);
    return { onPlane, scaled, divided: divideByW2D(scaled) };
  },
  equation: ({ onPlane, scaled, divided }, sliders) => [
    thenDivide(
      [
        math`${sliders.s}`,
        '\\cdot',
        vector(onPlane, { name: 'p', axes: XYW, entries: [sliders['p.x'], sliders['p.y']] }),
        '=',
        vector(scaled, { name: 'q', axes: XYW, part: 'scaled', entries: ['s\\x', 's\\y', 's'] }),
      ],
      vector(divided, { part: 'divided', entries: ['\\x', '\\y'] }),
    ),
  ],
  figure: ({ onPlane, scaled, divided }) => [
    space(
      {
        title: 'From outside',
        description:
          'A line from the origin pierces the plane w = 1. The point q slides along the line; the piercing point stays.',
        size: [6.4, 4],
        centre: [0, 0.75, 0],
        orbit: [-14, 18],
      },
      [
        tableTop([2, 1.5], 2.3),
        line([upright(scale(onPlane, -0.9)), upright(scale(onPlane, 2.3))]),
        line([upright(scaled), upright([scaled[0], scaled[1], 0])], {
          color: 'w',
          dashed: true,
          width: 1,
          part: 'scaled.w',
        }),
        dot(ORIGIN, { radius: 3 }),
        marker(upright([...divided, 1]), '$p$', { part: 'divided', side: 'right' }),
        dot(upright(scaled), { color: 'w', part: 'scaled' }),
        label(upright(scaled), `$q$ ${formatPoint(scaled)}`, { color: 'w', side: 'above-left' }),
        handle(upright(scaled), {
          name: 'q',
          color: 'w',
          along: [upright(onPlane)],
          move: ([, w]) => ({ s: w }),
        }),
      ],
    ),
    flat(
      {
        title: 'The plane w = 1, from above',
        description: 'The point that q stands for, after the divide.',
        size: [2.9, 2.6],
      },
      [
        grid([-4, -3], [4, 3], { step: 0.5 }),
        axes([1.25, 1.05], [-1.25, -1.05]),
        legs(divided, 'divided'),
        marker(divided, formatPoint(divided), { part: 'divided', side: 'above' }),
        handle([onPlane[0], onPlane[1]], { name: 'p', move: (to) => ({ p: to }) }),
      ],
    ),
  ],
  note: ({ scaled, divided }) =>
    divided.every(hasValue)
      ? `${formatPoint(scaled)} is one more name for the point ${formatPoint(divided)}.`
      : 'At the origin, q lies on every line at once, so it names no point.',
  source: ['homogeneous#divideByW2D'],
  unchanged: { s: ['divided', 'The plane w = 1, from above'] },
});
