import { format } from '#equation/format.ts';
import { math, num, worked } from '#equation/terms.ts';
import { arc, axes, grid, marker, measure, ORIGIN } from '#figure/guides.ts';
import { handle, line, polygon } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { toDegrees } from '#pipeline/angle.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, turn } from '#notebook/inputs.ts';
import { onCircle } from '#pipeline/rotation.ts';
import { length, type Vec2 } from '#pipeline/vector.ts';
import { angleMark } from './turns.ts';

export const circle = cell({
  title: 'A point on a circle',
  inputs: {
    angle: turn(35),
    radius: bounded(2, { min: 1, max: 2.2, label: 'radius', symbol: '\\tone{amount}{r}' }),
  },
  compute: ({ angle, radius }) => ({ p: onCircle(radius, angle) }),
  equation: ({ p }, { angle, radius }) => {
    const x = num(p[0], { symbol: '\\x', tone: 'x', part: 'p.x' });
    const y = num(p[1], { symbol: '\\y', tone: 'y', part: 'p.y' });
    return [
      [math`\x`, '=', ...worked(math`${radius}\cos ${angle}`, x)],
      [math`\y`, '=', ...worked(math`${radius}\sin ${angle}`, y)],
      [math`\sqrt{\x^2 + \y^2}`, '=', num(length(p), { tone: 'amount', part: 'distance', from: [x, y] })],
    ];
  },
  figure: ({ angle, radius, p }) => {
    const [x, y] = p;
    const foot: Vec2 = [x, 0];
    return [
      flat(
        {
          title: 'The plane',
          description:
            'A point on a circle round the origin. Its radius is the long side of a right triangle whose legs are its x and y.',
          size: [5.2, 5.1],
          centre: [0.05, 0.15],
        },
        [
          grid([-9, -3], [9, 3]),
          polygon([ORIGIN, foot, p], { fill: 'amount', alpha: 0.08 }),
          axes([2.45, 2.4], [-2.4, -2.35]),
          line(arc(ORIGIN, radius), { color: 'guide', width: 1.25, backdrop: true }),
          angleMark(0.55, angle),
          measure(ORIGIN, foot, '$r$ cos $θ$', {
            color: 'x',
            width: 3,
            part: 'p.x',
            side: y < 0 ? 'above' : 'below',
          }),
          measure(foot, p, '$r$ sin $θ$', {
            color: 'y',
            width: 3,
            part: 'p.y',
            side: x < 0 ? 'left' : 'right',
          }),
          measure(ORIGIN, p, '$r$', { color: 'amount', part: 'distance', side: y < 0 ? 'below' : 'above' }),
          marker(p, '$p$'),
          handle(p, { name: 'the point', color: 'angle', move: ([x, y]) => ({ angle: Math.atan2(y, x) }) }),
        ],
      ),
    ];
  },
  note: ({ angle, p }) =>
    `The angle is ${format(toDegrees(angle), 0)}°, or ${format(angle)} radians. The point is ${format(length(p))} from the origin.`,
  source: ['rotation#onCircle'],
  unchanged: { angle: ['distance'] },
});
