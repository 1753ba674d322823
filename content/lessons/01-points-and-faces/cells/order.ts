import { math } from '#equation/terms.ts';
import { arc, arrow, ORIGIN } from '#figure/guides.ts';
import { dot, label, line, polygon } from '#figure/items.ts';
import { flat, type View } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, choice } from '#notebook/inputs.ts';
import { cornersOf, normalOf } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { cube } from '#pipeline/models/cube.ts';
import { at, mix, type Vec3 } from '#pipeline/vector.ts';
import { coordinates } from './drawing.ts';

const LISTS = { crossed: [0, 1, 3, 2], round: [0, 1, 2, 3], shifted: [2, 3, 0, 1], reversed: [3, 2, 1, 0] };
const { vertices } = cube();

export const order = cell({
  title: 'Join the dots',
  inputs: {
    pen: bounded(4, { min: 0, max: 4, label: 'sides drawn', symbol: 't', speed: 1 }),
    list: choice('crossed', 'List', {
      crossed: '0132',
      round: '0123',
      shifted: '2301',
      reversed: '3210',
    }),
  },
  compute: ({ pen, list }) => {
    const corners = cornersOf({ corners: LISTS[list], color: paints.coral }, vertices);
    const sides = corners.map((from, index): [Vec3, Vec3] => [from, at(corners, (index + 1) % 4)]);
    const drawn = sides
      .slice(0, Math.ceil(pen))
      .map(([from, to], index): [Vec3, Vec3] => [from, mix(from, to, Math.min(1, pen - index))]);
    return { corners, sides, drawn, tip: drawn.at(-1)?.[1] ?? at(corners, 0) };
  },
  equation: ({ list, tip }, { pen }) => [
    [math`${[...LISTS[list], at(LISTS[list], 0)].join('\\to ')}`],
    [math`\text{pen after }${pen}\text{ sides}`, '=', coordinates(tip, 'pen', () => ({ decimals: 1 }))],
  ],
  figure: ({ corners, sides, drawn, tip, pen }) => {
    const view = (title: string, right: number): View => {
      const see = ([x, y]: Vec3): Vec3 => [x * right, y, 0];
      const clockwise = -Math.sign(normalOf(corners.map(see))[2]);
      const verdict = at(['anticlockwise', 'crossed', 'clockwise'], clockwise + 1);
      return flat(
        {
          title,
          description: `The four corners of the front face, joined in the order listed. The path is ${verdict}.`,
          size: [3.6, 3.1],
          centre: [0, -0.1],
        },
        [
          // A bow-tie is two triangles that meet in the middle.
          pen === 4 &&
            (clockwise ? [corners] : [at(sides, 0), at(sides, 2)].map((side) => [...side, ORIGIN])).map(
              (points) => polygon(points.map(see), { fill: paints.coral, alpha: clockwise > 0 ? 1 : 0.45 }),
            ),
          drawn.map(([from, to], index) => {
            const [start, end] = at(sides, index);
            return [
              line([see(from), see(to)], { width: 2.5 }),
              pen > index + 0.35 && arrow(see(start), see(mix(start, end, 0.35))),
            ];
          }),
          pen === 4 && [
            clockwise !== 0 &&
              line(arc(ORIGIN, 0.45, 1.57 - clockwise * 0.5, 1.57 - clockwise * 5.6), {
                arrow: true,
                width: 2,
              }),
            label([0, -1.4], verdict, { pinned: 'middle', size: 15, color: clockwise ? 'ink' : 'wrong' }),
          ],
          vertices
            .slice(0, 4)
            .map((vertex, index) => [
              dot(see(vertex)),
              label(see([vertex[0] * 1.25, vertex[1] * 1.15, 0]), `${index}`, { pinned: 'middle', size: 15 }),
            ]),
          dot(see(tip), { color: 'amount', radius: 7, part: 'pen' }),
        ],
      );
    };
    return [view('From outside the cube', 1), view('From inside, looking back', -1)];
  },
  note: ({ list }) =>
    ({
      crossed: 'Two of the sides are diagonals, and half of the face is missing.',
      round: 'Each corner is followed by its neighbour. This is the list that our cube uses.',
      shifted: 'The same loop from another starting place, and so the same face.',
      reversed: 'The same square, but its outside and its inside have changed places.',
    })[list],
  source: ['mesh#cornersOf'],
});
