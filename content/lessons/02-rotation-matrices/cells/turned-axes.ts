import { formatPoint } from '#equation/format.ts';
import { drags, equals, math, matrix, product, vector, type Entry } from '#equation/terms.ts';
import { arc, arrow, axes, grid, legs, marker, measure, ORIGIN, X } from '#figure/guides.ts';
import { handle, label, line, polygon, type Items } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { point, turn } from '#notebook/inputs.ts';
import { transform, transpose } from '#pipeline/matrix.ts';
import { rotation2D } from '#pipeline/rotation.ts';
import { scale, type Vec2 } from '#pipeline/vector.ts';
import { angleMark, crank, sweep } from './turns.ts';

export const turnedAxes = cell({
  title: 'Turn the axes, and the rest follows',
  inputs: {
    angle: turn(35),
    p: point([1.6, 0.6, 0], 'The point before the turn', {
      x: { min: -1.7, max: 1.7 },
      y: { min: -1, max: 1 },
    }),
  },
  compute: ({ angle, p: [x, y] }) => {
    const R = rotation2D(angle);
    const [xAxis, yAxis] = transpose(R);
    const start: Vec2 = [x, y];
    return { R, xAxis, yAxis, start, turned: transform(R, start) };
  },
  equation: ({ R, xAxis, yAxis, start, turned }, { angle, 'p.x': x, 'p.y': y }) => {
    const of = (tone: 'x' | 'y', symbol: string): Entry => ({
      ...drags(angle, symbol),
      tone,
      part: `${tone}Axis`,
    });
    const [a, c] = [of('x', '\\cos\\ang'), of('x', '\\sin\\ang')];
    const [b, e] = [of('y', '-\\sin\\ang'), of('y', '\\cos\\ang')];
    // prettier-ignore
    const entries = [[a, b], [c, e]];
    return [
      [
        math`${x}`,
        '\\cdot',
        vector(xAxis, { name: '\\tone{x}{X}', axes: ['x', 'x'], entries: [a, c] }),
        '+',
        math`${y}`,
        '\\cdot',
        vector(yAxis, { name: '\\tone{y}{Y}', axes: ['y', 'y'], entries: [b, e] }),
      ],
      [
        '=',
        ...equals(
          product(matrix(R, { name: 'R', entries }), vector(start, { name: 'p', entries: [x, y] })),
          vector(turned, { name: "p'", part: 'turned', entries: ["\\x'", "\\y'"] }),
        ),
      ],
    ];
  },
  figure: ({ angle, R, xAxis, yAxis, start, turned }) => {
    const [cos, sin] = xAxis;
    const arrows = [
      arrow(ORIGIN, xAxis, { color: 'x', width: 3, part: 'xAxis' }),
      arrow(ORIGIN, yAxis, { color: 'y', width: 3, part: 'yAxis' }),
    ];
    const triangle = (foot: Vec2, tip: Vec2, color: 'x' | 'y'): Items =>
      polygon([ORIGIN, foot, tip], { fill: color, alpha: 0.13, outline: { color, width: 1 } });
    const elbow = scale(xAxis, start[0]);
    return [
      flat(
        {
          title: 'Where the two arrows land',
          description:
            'The unit arrows X and Y, turned. Each is the long side of the same right triangle, one a quarter turn on from the other.',
          size: [3.1, 2.75],
          centre: [0, 0.08],
        },
        [
          line(arc(ORIGIN, 1), { color: 'guide', width: 1, backdrop: true }),
          axes([1.3, 1.25], [-1.3, -1.2]),
          triangle([cos, 0], xAxis, 'x'),
          triangle([0, cos], yAxis, 'y'),
          angleMark(0.3, angle),
          arrows,
          label(xAxis, '$X$', { color: 'x', side: 'above-right' }),
          label(yAxis, '$Y$', { color: 'y', side: 'above-left' }),
          // The name of a leg with no length would read as part of its neighbour's.
          Math.abs(cos) > 0.1 && [
            label([cos / 2, 0], 'cos $θ$', { color: 'x', side: sin < 0 ? 'above' : 'below' }),
            label([0, cos * 0.65], 'cos $θ$', { color: 'y', side: sin < 0 ? 'left' : 'right' }),
          ],
          Math.abs(sin) > 0.1 && [
            label([cos, sin / 2], 'sin $θ$', { color: 'x', side: cos < 0 ? 'left' : 'right' }),
            label([-sin / 2, cos], '−sin $θ$', { color: 'y', side: cos < 0 ? 'below' : 'above' }),
          ],
          crank('the arrow X', X, xAxis, 'z'),
        ],
      ),
      flat(
        {
          title: 'A point, rebuilt from them',
          description: 'On a turned grid, x steps along X and then y steps along Y lead to the turned point.',
          size: [4.7, 4.3],
        },
        [
          grid([-6, -6], [6, 6], { step: 0.5, place: (corner) => transform(R, corner) }),
          axes([2.05, 1.9], [-2.05, -2]),
          line([[start[0], 0], start], { color: 'muted', width: 1, dashed: true }),
          sweep(start, 'z', angle, { width: 1.25, arrow: false }),
          line([ORIGIN, elbow], { color: 'x', width: 2 }),
          measure(elbow, turned, '$y·Y$', { color: 'y', width: 2, side: 'left' }),
          label(scale(elbow, 0.75), '$x·X$', { color: 'x', side: 'below-right' }),
          arrows,
          label(yAxis, '$Y$', { color: 'y', side: 'above-left' }),

          legs(turned, 'turned'),
          marker(start, '$p$', { color: 'muted', hollow: true, side: 'right' }),
          marker(turned, '$p′$', { part: 'turned' }),
          handle(start, { name: 'p', move: (to) => ({ p: to }) }),
        ],
      ),
    ];
  },
  note: ({ xAxis, yAxis }) =>
    `X has landed on ${formatPoint(xAxis)}, the first {column} of R, and Y on ${formatPoint(yAxis)}, the second.`,
  source: ['rotation#rotation2D', 'matrix#transform', 'vector#dot'],
  unchanged: {
    'p.x': ['xAxis', 'yAxis', 'Where the two arrows land'],
    'p.y': ['xAxis', 'yAxis', 'Where the two arrows land'],
  },
});
