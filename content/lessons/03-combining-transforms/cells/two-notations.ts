import { drags, math, num, type Line } from '#equation/terms.ts';
import { arc, axes, marker, ORIGIN } from '#figure/guides.ts';
import { handle, label, line } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { choice, tilt } from '#notebook/inputs.ts';
import { transform, transpose } from '#pipeline/matrix.ts';
import { transformRow } from '#pipeline/notation.ts';
import { rotation2D } from '#pipeline/rotation.ts';
import { at, length, type Vec3 } from '#pipeline/vector.ts';
import { AXES, axisName, eave, outline, printed, wall } from './drawing.ts';

const BEARING = Math.atan2(eave[1], eave[0]);

export const twoNotations = cell({
  title: 'One turn, written both ways',
  inputs: {
    angle: tilt(40, { min: -90, max: 90, label: 'turn' }),
    copy: choice('unchanged', 'The matrix is copied', { unchanged: 'As printed', transposed: 'Transposed' }),
  },
  compute: ({ angle, copy }) => {
    const R = rotation2D(angle);
    const copied = copy === 'transposed' ? transpose(R) : R;
    return { R, copied, byColumns: transform(R, eave), byRows: transformRow(eave, copied) };
  },
  equation: ({ R, copied, byColumns, byRows }, { angle }) => {
    const sum = (name: string, weights: readonly number[], result: number, part: string): Line => {
      const from = weights.map((weight, axis) => num(weight, { ...drags(angle), tone: at(AXES, axis) }));
      return [
        math`\text{${name}: }\x'`,
        '=',
        math`0.8\,(${at(from, 0)}) + 0.3\,(${at(from, 1)})`,
        '=',
        num(result, { part, from }),
      ];
    };
    return [
      sum('columns', R[0], byColumns[0], 'byColumns'),
      sum('rows', transpose(copied)[0], byRows[0], 'byRows'),
    ];
  },
  figure: ({ angle, copy, R, copied, byColumns, byRows }) => {
    const agree = copy === 'transposed';
    const color = agree ? 'ink' : 'wrong';
    const caption = { pinned: 'middle' } as const;
    const heading = { pinned: 'start', color: 'muted' } as const;
    const swept = (by: number): Vec3[] => arc(ORIGIN, length(eave), BEARING, BEARING + by);
    return [
      flat(
        {
          title: 'On paper',
          description: 'The product for a column vector, and under it the product for a row vector.',
          size: [8.3, 5.2],
        },
        [
          label([-3.9, 2.3], 'column vectors', heading),
          [0, 1].map((axis) => [
            axisName([axis - 1.6, 1.75], axis),
            axisName([0.8, -1.3 - 0.7 * axis], axis),
          ]),
          printed(R, [-1.6, 1.05], (_, column) => at(AXES, column)),
          printed([[eave[0]], [eave[1]]], [0.7, 1.05]),
          label([1.6, 0.7], '$=$', caption),
          printed([[byColumns[0]], [byColumns[1]]], [2.5, 1.05], () => 'guide', 'byColumns'),
          label([-3.9, -0.55], 'row vectors', heading),
          printed([eave], [-3.4, -1.65]),
          printed(copied, [-1.1, -1.3], (row, column) => at(AXES, agree ? row : column)),
          label([1.4, -1.65], '$=$', caption),
          printed([byRows], [2.35, -1.65], () => (agree ? 'guide' : 'wrong'), 'byRows'),
        ],
      ),
      flat(
        {
          title: 'The house, by row vectors',
          description: 'The house as the row product turns it, and a dashed outline from the column product.',
          size: [3, 2.8],
          centre: [0.15, 0.05],
        },
        [
          axes([1.4, 1.2], [-1.2, -1.2]),
          wall((corner) => transformRow(corner, copied)),
          !agree && [
            outline((corner) => transform(R, corner), 'muted'),
            line(swept(-angle), { color, width: 2 }),
          ],
          line(swept(angle), { color: 'angle', width: 2 }),
          marker(byColumns, agree ? 'both' : 'columns', { part: ['byColumns', agree ? 'byRows' : ''] }),
          !agree && marker(byRows, 'rows', { color, part: 'byRows', side: 'right' }),
          handle(byColumns, {
            name: 'the corner',
            color: 'angle',
            move: ([x, y]) => ({ angle: Math.atan2(y, x) - BEARING }),
          }),
        ],
      ),
    ];
  },
  note: ({ copy }) =>
    copy === 'transposed'
      ? 'Each landed axis now lies along a row, and both products do the same sums.'
      : 'The row product takes each row for a landed axis. The sines trade places, and the turn runs backwards.',
  source: ['matrix#transform', 'notation#transformRow', 'matrix#transpose'],
});
