import { format, formatPoint } from '#equation/format.ts';
import { drags, math, matrix, product } from '#equation/terms.ts';
import { axes, marker } from '#figure/guides.ts';
import { label, line } from '#figure/items.ts';
import { solid } from '#figure/solids.ts';
import { space, type View } from '#figure/view.ts';
import { cell, progress } from '#notebook/cell.ts';
import { choice, stages, tilt } from '#notebook/inputs.ts';
import { multiply, scaling, transform, type Mat3 } from '#pipeline/matrix.ts';
import { transformMesh } from '#pipeline/mesh.ts';
import { cottage } from '#pipeline/models/house.ts';
import { rotationY, rotationZ } from '#pipeline/rotation.ts';
import { at, length, subtract } from '#pipeline/vector.ts';
import { AXES, ridge } from './drawing.ts';

/** A step, taken a fraction `t` of the way. */
type Step = (t: number) => Mat3;

const OTHERS = {
  stretch: { symbol: 'S', step: (t: number): Mat3 => scaling(1 + 0.7 * t, 1, 1) },
  grow: { symbol: 'S', step: (t: number): Mat3 => scaling(1 + 0.3 * t) },
  spin: { symbol: 'R_{\\y}', step: (t: number): Mat3 => rotationY((-t * Math.PI) / 2) },
};

export const eitherOrder = cell({
  title: 'The same two steps, either way round',
  inputs: {
    stage: stages('second', { start: 'Start', first: 'First step', second: 'Second step' }),
    angle: tilt(25, { min: 0, max: 45, label: 'tip' }),
    other: choice('stretch', 'The other step', { stretch: 'Stretch', grow: 'Grow', spin: 'Spin' }),
  },
  compute: ({ angle, other }) => {
    const tip: Step = (t) => rotationZ(angle * t);
    const { step } = OTHERS[other];
    const [tipFirst, tipLast] = [multiply(step(1), tip(1)), multiply(tip(1), step(1))];
    const gap = length(subtract(transform(tipFirst, ridge), transform(tipLast, ridge)));
    return { tip, step, tipFirst, tipLast, gap };
  },
  equation: ({ other, tipFirst, tipLast }, { angle }) => {
    const [R, B] = [math`R_{\z}`, math`${OTHERS[other].symbol}`];
    const entries = AXES.map((to) =>
      AXES.map((tone) => ({ ...(tone === 'y' && to !== 'z' && drags(angle)), tone })),
    );
    return [
      [product(B, R), '=', matrix(tipFirst, { part: 'tipFirst', entries })],
      [product(R, B), '=', matrix(tipLast, { part: 'tipLast', entries })],
    ];
  },
  figure: ({ stage, other, tip, step }) => {
    const view = (title: string, part: string, first: Step, second: Step): View => {
      const pose = (position: number): Mat3 =>
        multiply(second(progress({ ...stage, position }, 2)), first(progress({ ...stage, position }, 1)));
      const trail = Array.from({ length: 41 }, (_, n) => transform(pose((stage.position * n) / 40), ridge));
      return space(
        {
          title,
          description: 'The house, with the path that its ridge has taken.',
          size: [4.4, 3.6],
          centre: [0, 0.1, 0],
          orbit: [20, 14],
        },
        [
          axes([2, 1.65, 5]),
          solid(transformMesh(pose(stage.position), cottage), { part }),
          line(trail, { color: 'angle', dashed: true, behind: 'shown' }),
          marker(at(trail, 40), '$p′$', { side: 'above-left' }),
          label([1.1, -1.2, 0], `$p′$ = ${formatPoint(at(trail, 40))}`, { side: 'below' }),
        ],
      );
    };
    const name = other.replace(/./, (letter) => letter.toUpperCase());
    return [
      view(`Tip, then ${other}`, 'tipFirst', tip, step),
      view(`${name}, then tip`, 'tipLast', step, tip),
    ];
  },
  note: ({ gap }) =>
    gap < 1e-9 ? 'Here the two orders agree.' : `After both steps, the two ridges are ${format(gap)} apart.`,
  source: ['matrix#multiply'],
});
