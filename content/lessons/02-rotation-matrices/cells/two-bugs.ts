import { format } from '#equation/format.ts';
import { drags, figures, math, num, type Num } from '#equation/terms.ts';
import { arc, axes, marker, ORIGIN } from '#figure/guides.ts';
import { face, line, type Items } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { choice, tilt } from '#notebook/inputs.ts';
import { toDegrees } from '#pipeline/angle.ts';
import { transform } from '#pipeline/matrix.ts';
import { paints } from '#pipeline/models/colors.ts';
import { doorway, gable } from '#pipeline/models/house.ts';
import { rotation2D } from '#pipeline/rotation.ts';
import { at, length, type Vec2 } from '#pipeline/vector.ts';
import { crank, sweep } from './turns.ts';

type Move = (corner: Vec2) => Vec2;

const eave = at(gable, 3);
const FRAMING = { size: [2.9, 2.8], centre: [0.05, 0.1] } as const;

function drawing(move: Move, swept: number, color: 'ink' | 'wrong'): Items {
  return [
    axes([1.3, 1.28], [-1.25, -1.2]),
    face(gable.map(move), paints.sand),
    face(doorway.map(move), paints.clay),
    color === 'wrong' && line(gable.map(move), { closed: true, color, width: 2 }),
    line(gable, { closed: true, dashed: true, color: 'guide', width: 1, backdrop: true }),
    line(arc(ORIGIN, length(eave)), { color: 'guide', width: 1, backdrop: true }),
    sweep(eave, 'z', swept, { arrow: false, color: color === 'ink' ? 'angle' : color }),
    marker(move(eave), '$p′$', { color, part: color === 'ink' ? 'right' : 'wrong' }),
  ];
}

export const twoBugs = cell({
  title: 'Two bugs, beside the correct turn',
  inputs: {
    angle: tilt(50, { min: 0, max: 120, label: 'turn' }),
    bug: choice('overwrite', 'The bug', { overwrite: 'x overwritten', degrees: 'Degrees as radians' }),
  },
  compute: ({ angle, bug }) => {
    const R = rotation2D(angle);
    const misread = toDegrees(angle);
    const right: Move = (corner) => transform(R, corner);
    const wrong: Move =
      bug === 'degrees'
        ? (corner) => transform(rotation2D(misread), corner)
        : (corner) => {
            const [x] = right(corner);
            const [, y] = right([x, corner[1]]);
            return [x, y];
          };
    const rest = misread % (2 * Math.PI);
    return {
      right,
      wrong,
      rest,
      laps: Math.floor(misread / (2 * Math.PI)),
      total: toDegrees(misread),
      shown: toDegrees(rest),
    };
  },
  equation: ({ bug, right, wrong, angle: radians, laps, shown }, { angle }) => {
    const result = (value: number, part: string, tone: 'x' | 'y' | 'wrong'): Num =>
      num(value, { part, tone });
    if (bug === 'degrees') {
      return [
        [
          math`\text{meant:}\hspace{0.3em}${figures(angle)}`,
          '=',
          math`${num(radians, { ...drags(angle), part: 'right' })}\hspace{0.3em}\text{radians}`,
        ],
        [
          math`\text{got:}\hspace{0.3em}${num(toDegrees(radians), { ...drags(angle), decimals: 0 })}\hspace{0.3em}\text{radians}`,
          '=',
          math`${num(laps, { decimals: 0 })}\hspace{0.3em}\text{turns} + ${num(shown, { tone: 'wrong', decimals: 1, degrees: true, part: 'wrong' })}`,
        ],
      ];
    }
    const [x, y] = right(eave);
    return [
      [math`\x'`, '=', math`\x\cos ${angle} - \y\sin ${angle}`, '=', result(x, 'right.x', 'x')],
      [math`\y'`, '=', math`\x\sin ${angle} + \y\cos ${angle}`, '=', result(y, 'right.y', 'y')],
      [
        math`\text{bug: }\tone{wrong}{x'}\sin ${angle} + \y\cos ${angle}`,
        '=',
        result(wrong(eave)[1], 'wrong', 'wrong'),
      ],
    ];
  },
  figure: ({ angle, bug, right, wrong, rest }) => [
    flat(
      { title: 'The correct turn', description: 'The house, turned and still the same shape.', ...FRAMING },
      [drawing(right, angle, 'ink'), crank('the corner', eave, right(eave), 'z')],
    ),
    flat(
      {
        title: 'With the bug',
        description:
          bug === 'degrees' ? 'The house keeps its shape, at the wrong angle.' : 'The house, squashed.',
        ...FRAMING,
      },
      drawing(wrong, bug === 'degrees' ? rest : 0, 'wrong'),
    ),
  ],
  note: ({ bug, wrong, shown, angle }) =>
    bug === 'degrees'
      ? `You asked for ${format(toDegrees(angle), 0)}°, and the house stands at ${format(shown, 1)}°.`
      : `The corner should stay ${format(length(eave))} from the origin. With the bug it is ${format(length(wrong(eave)))} away.`,
  source: ['matrix#transform', 'rotation#rotation2D', 'angle#toDegrees'],
});
