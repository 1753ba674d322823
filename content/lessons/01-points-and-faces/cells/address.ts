import { format } from '#equation/format.ts';
import { math } from '#equation/terms.ts';
import { axes, axis, floor, grid, marker, ORIGIN, X, Z } from '#figure/guides.ts';
import { dot, handle, line, type Items } from '#figure/items.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { choice, point } from '#notebook/inputs.ts';
import { add, at, scale, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { AXES, coordinates } from './drawing.ts';

const YOU: Vec3 = [0, 0, -3.3];
const range = { min: -2, max: 2, step: 0.1 };
const fromAbove = ([x, , z]: Vec3): Vec2 => [x, z];

export const address = cell({
  title: 'Three numbers, one place',
  inputs: {
    p: point([1.8, 1.4, 1.5], 'The point', { x: range, y: { ...range, min: -1 }, z: range }),
    zAxis: choice('away', 'z points', { away: 'Away from you', toward: 'Toward you' }),
  },
  compute: ({ p: [x, y, z], zAxis }) => {
    const way = zAxis === 'away' ? 1 : -1;
    const across = scale(X, x);
    const raised = add(across, [0, y, 0]);
    return { way, walk: [ORIGIN, across, raised, add(raised, scale(Z, way * z))] };
  },
  equation: ({ p }) => [
    [math`p`, '=', coordinates(p, 'p', (index) => ({ input: `p.${at(AXES, index)}`, decimals: 1 }))],
  ],
  figure: ({ p, way, walk }) => {
    const place = at(walk, 3);
    const foot: Vec3 = [place[0], 0, place[2]];
    const legs = (see: (stop: Vec3) => Vec2 | Vec3): Items =>
      AXES.map((color, index) =>
        line(walk.slice(index, index + 2).map(see), { color, width: 4, part: `p.${color}` }),
      );
    return [
      space(
        {
          title: 'From over your right shoulder',
          description:
            'Three axes, and a walk from the origin along x, then y, then z, that ends at the point p.',
          size: [7, 4.6],
          centre: [0, 0.6, -0.3],
          orbit: [32, 22],
        },
        [
          floor(0, [-2, -2], [2, 2]),
          axes([2.8, 2.3, 2.8 * way], [-2, -1, -2 * way]),
          line([place, foot, at(walk, 1)], { color: 'guide', width: 1, dashed: true }),
          legs((stop) => stop),
          dot(foot, { color: 'guide', radius: 3 }),
          marker(ORIGIN, 'origin', { radius: 3, color: 'muted', side: 'above-left' }),
          marker(YOU, 'you', { color: 'muted', side: 'left' }),
          marker(place, '$p$'),
          handle(place, { name: 'p, across and up', move: ([x, y]) => ({ p: [x, y, p[2]] }) }),
        ],
      ),
      flat(
        {
          title: 'From above',
          description: 'The same walk as a map, with you at the bottom. Height does not show.',
          size: [6, 6.9],
          centre: [0.2, -0.25],
        },
        [
          grid([-2, -2], [2, 2]),
          axis('x', 'x', [-2, 0], [2.6, 0]),
          axis('z', 'z', [0, -2 * way], [0, 2.7 * way]),
          legs(fromAbove),
          way < 0 && marker(fromAbove(p), 'before', { color: 'muted', hollow: true }),
          marker(fromAbove(YOU), 'you', { color: 'muted', side: 'left' }),
          marker(fromAbove(place), '$p$'),
          handle(fromAbove(place), { name: 'p, on the map', move: ([x, z]) => ({ p: [x, p[1], z * way] }) }),
        ],
      ),
    ];
  },
  note: ({ p: [x, y, z], way }) => {
    const go = (amount: number, plus: string, minus: string): string =>
      `${format(Math.abs(amount), 1)} ${amount < 0 ? minus : plus}`;
    return `From the origin, go ${go(x, 'right', 'left')}, ${go(y, 'up', 'down')} and ${go(z * way, 'away from you', 'toward you')}.`;
  },
  source: ['vector#add', 'vector#scale'],
});
