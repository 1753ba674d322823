import { drags, math, num, type Num } from '#equation/terms.ts';
import type { Tone } from '#figure/color.ts';
import { arrow, floor, measure, ORIGIN } from '#figure/guides.ts';
import { label, line } from '#figure/items.ts';
import { solid } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { choice, tilt } from '#notebook/inputs.ts';
import { transform, transpose } from '#pipeline/matrix.ts';
import { transformMesh } from '#pipeline/mesh.ts';
import { cottage } from '#pipeline/models/house.ts';
import { fromColumnMajor, toColumnMajor, toRowMajor } from '#pipeline/notation.ts';
import { rotationZ } from '#pipeline/rotation.ts';
import { at, scale, type Vec2 } from '#pipeline/vector.ts';
import { AXES, axisName, placeIn, printed, tile } from './drawing.ts';

const FIRST: Vec2 = [-1, 2.2];
const STRIP = -1.3;

export const inMemory = cell({
  title: 'Nine numbers in a strip',
  inputs: {
    angle: tilt(30, { min: -90, max: 90, label: 'turn' }),
    vectors: choice('columns', 'Written for', { columns: 'Column vectors', rows: 'Row vectors' }),
    storage: choice('rows', 'Stored', { rows: 'Row-major', columns: 'Column-major' }),
  },
  compute: ({ angle, vectors, storage }) => {
    const R = rotationZ(angle);
    const paper = vectors === 'columns' ? R : transpose(R);
    const strip = storage === 'rows' ? toRowMajor(paper) : toColumnMajor(paper);
    return { R, paper, strip, read: fromColumnMajor(strip) };
  },
  equation: ({ strip }, { angle }) =>
    AXES.map((tone, axis) => {
      const slot = (index: number): number => 3 * axis + index;
      const entry = (index: number): Num =>
        num(at(strip, slot(index)), {
          ...(axis < 2 && index < 2 && drags(angle)),
          tone,
          symbol: `m_${slot(index)}`,
          part: tone,
        });
      return [
        math`\tone{${tone}}{${tone.toUpperCase()}}`,
        '=',
        math`(${entry(0)}, ${entry(1)}, ${entry(2)})`,
      ];
    }),
  figure: ({ vectors, storage, R, paper, strip, read }) => {
    const tint = (row: number, column: number): Tone => at(AXES, vectors === 'columns' ? column : row);
    const meant = transform(R, [1.6, 0, 0]);
    const side = { color: 'muted', pinned: 'start' } as const;
    return [
      flat(
        {
          title: 'From paper to memory',
          description: 'The matrix, the order in which it is read out, and the strip of nine numbers.',
          size: [9.3, 5.9],
          centre: [0, 0.3],
        },
        [
          label([-4.45, 1.5], 'on paper', side),
          label([-4.45, -0.6], 'in memory', side),
          printed(paper, FIRST, tint, '', 12),
          AXES.map((color, run) => {
            const [from, to, name] =
              storage === 'rows'
                ? [placeIn(FIRST, run, 2.7), placeIn(FIRST, run, 3.5), placeIn(FIRST, run, 4.1)]
                : [placeIn(FIRST, 2.7, run), placeIn(FIRST, 3.35, run), placeIn(FIRST, 3.8, run)];
            const start = 3 * run - 4;
            return [
              axisName(vectors === 'columns' ? placeIn(FIRST, -1, run) : placeIn(FIRST, run, -1), run),
              line([from, to], { color: 'muted', arrow: true }),
              label(name, at(['1st', '2nd', '3rd'], run), { color: 'muted', pinned: 'middle' }),
              measure(
                [start - 0.4, STRIP - 0.55],
                [start + 2.4, STRIP - 0.55],
                `read as $${color.toUpperCase()}$`,
                {
                  color,
                  part: color,
                },
              ),
            ];
          }),
          strip.map((value, index) => {
            const [run, step] = [Math.floor(index / 3), index % 3];
            return tile([index - 4, STRIP], value, storage === 'rows' ? tint(run, step) : tint(step, run));
          }),
        ],
      ),
      space(
        {
          title: 'What the library draws',
          description: 'The house as the library turns it, and a dashed arrow where X was meant to land.',
          size: [3.7, 3.6],
          centre: [0.15, 0.15, 0],
          orbit: [-24, 14],
        },
        [
          floor(-1.05, [-1, -0.5], [1, 1], 0.5),
          vectors !== storage && [
            arrow(ORIGIN, meant, { color: 'muted', width: 1.5, dashed: true }),
            label(meant, 'meant $X$', { color: 'muted', side: 'right' }),
          ],
          solid(transformMesh(read, cottage)),
          transpose(read).map((landed, axis) => {
            const [color, tip] = [at(AXES, axis), scale(landed, axis < 2 ? 1.6 : 4.2)];
            return [
              arrow(ORIGIN, tip, { color, part: color }),
              label(tip, `$${color.toUpperCase()}$`, { color }),
            ];
          }),
        ],
      ),
    ];
  },
  note: ({ vectors, storage }) =>
    vectors === storage
      ? 'Each landed axis is in one piece, and the library turns the house as we meant.'
      : 'The landed axes are shuffled together. The library gets the transpose, and turns the house backwards.',
  source: ['notation#toRowMajor', 'notation#toColumnMajor', 'notation#fromColumnMajor'],
});
