import { formatPoint } from '#equation/format.ts';
import { equals, matrix, product, type Entry } from '#equation/terms.ts';
import { arc, arrow, axes, grid, ORIGIN } from '#figure/guides.ts';
import { handle, label, line, type Items } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell, progress } from '#notebook/cell.ts';
import { bounded, stages, tilt } from '#notebook/inputs.ts';
import { multiply, transform, transpose, type Mat2 } from '#pipeline/matrix.ts';
import { rotation2D } from '#pipeline/rotation.ts';
import { at, type Vec2 } from '#pipeline/vector.ts';
import { AXES, wall } from './drawing.ts';

const FRAMING = { size: [4.2, 3], centre: [0, 0.2] } as const;
// prettier-ignore
const wider = (factor: number): Mat2 => [[factor, 0], [0, 1]];

/** The sheet, the house on it and its two arrows, all sent through `move`. */
function sheet(move: (point: Vec2) => Vec2): Items {
  return [
    grid([-8, -8], [8, 8], { step: 0.5, place: move }),
    axes([1.9, 1.5], [-1.9, -1.2]),
    wall(([x, y]) => move([0.65 * x, 0.65 * y])),
    [move([1, 0]), move([0, 1])].map((tip, index) => {
      const color = at(AXES, index);
      return [
        arrow(ORIGIN, tip, { color, part: color }),
        label(tip, `$${color.toUpperCase()}$ ${formatPoint(tip)}`, {
          color,
          side: index ? 'above-left' : 'above',
        }),
      ];
    }),
  ];
}

export const oneThenAnother = cell({
  title: 'Follow the axes through both steps',
  inputs: {
    stage: stages('stretch', { start: 'Start', turn: 'Turn', stretch: 'Then stretch' }),
    angle: tilt(30, { min: -60, max: 90, label: 'turn' }),
    s: bounded(1.8, { min: 0.5, max: 2, label: 'stretch', symbol: '\\tone{amount}{s}' }),
  },
  compute: ({ angle, s }) => {
    const [R, S] = [rotation2D(angle), wider(s)];
    const M = multiply(S, R);
    return { R, S, M, turned: transpose(R), landed: transpose(M) };
  },
  equation: ({ R, S, M, stage }, { s }) => {
    const entries = (factor: string, input?: string): Entry[][] =>
      [
        [`${factor}\\cos\\ang`, `-${factor}\\sin\\ang`],
        ['\\sin\\ang', '\\cos\\ang'],
      ].map((row) =>
        row.map((symbol, column) => {
          const tone = at(AXES, column);
          return { symbol, tone, ...(input ? { input } : { part: tone }) };
        }),
      );
    return [
      equals(
        product(
          matrix(S, { name: 'S', entries: [[s]] }),
          matrix(R, { name: 'R', entries: entries('', 'angle'), mark: stage.name === 'turn' }),
        ),
        matrix(M, { name: 'M', entries: entries('s'), mark: stage.name === 'stretch' }),
      ),
    ];
  },
  figure: ({ stage, angle, s, M, landed }) => {
    const swept = angle * progress(stage, 1);
    const [R, S] = [rotation2D(swept), wider(1 + (s - 1) * progress(stage, 2))];
    return [
      flat(
        {
          title: 'R, then S',
          description: 'The tips of the two arrows swing round on arcs, and are then pulled sideways.',
          ...FRAMING,
        },
        [
          sheet((point) => transform(S, transform(R, point))),
          transpose(R).map((tip, index) => {
            const from = (index * Math.PI) / 2;
            return [
              line(arc(ORIGIN, 1, from, from + swept), { color: 'angle', dashed: true }),
              line([tip, transform(S, tip)], { color: 'amount', dashed: true }),
            ];
          }),
        ],
      ),
      flat({ title: 'M alone', description: 'The same house, made in one step.', ...FRAMING }, [
        sheet((point) => transform(M, point)),
        handle(landed[0], {
          name: 'X',
          color: 'x',
          move: ([x, y]) => ({ angle: Math.atan2(y, x / s) }),
        }),
      ]),
    ];
  },
  note: ({ stage }) =>
    ({
      start: 'Nothing has happened yet: the arrows are the {column}s of the identity.',
      turn: 'After the turn, the arrows are the {column}s of R.',
      stretch: 'S has acted on each {column} of R. The results are the {column}s of M.',
    })[stage.name],
  source: ['matrix#multiply', 'matrix#transform'],
});
