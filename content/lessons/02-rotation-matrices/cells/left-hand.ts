import { equals, product, vector } from '#equation/terms.ts';
import { arc, arrow, axis, ORIGIN, X, Y } from '#figure/guides.ts';
import { dot, handle, label, line } from '#figure/items.ts';
import { solid } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { choice, turn } from '#notebook/inputs.ts';
import { inOrder, transform, transpose } from '#pipeline/matrix.ts';
import { transformMesh } from '#pipeline/mesh.ts';
import { at, scale, type Vec2 } from '#pipeline/vector.ts';
import { hand } from './hand.ts';
import { ABOUT, AXES, pathOf, sweep, turnMatrix, UNIT } from './turns.ts';

/** For each axis: where it is seen from, and how far the hand is rolled round it to show its palm. */
const POSES = {
  x: { orbit: [24, 22], roll: 2.4 },
  y: { orbit: [28, 24], roll: 0 },
  z: { orbit: [120, 18], roll: -2.2 },
} as const;

export const leftHand = cell({
  title: 'The left hand',
  inputs: {
    angle: turn(60),
    about: choice('y', 'Thumb along', { x: 'x', y: 'y', z: 'z' }),
  },
  compute: ({ angle, about }) => {
    const { first, rotation } = ABOUT[about];
    const R = rotation(angle);
    return { R, turned: transform(R, UNIT[first]) };
  },
  equation: ({ about, R, turned }, { angle }) => [
    equals(
      product(turnMatrix(R, about, angle), vector(UNIT[ABOUT[about].first])),
      vector(turned, { part: 'arrow' }),
    ),
  ],
  figure: ({ angle, about, turned }) => {
    const { first, second } = ABOUT[about];
    const { orbit, roll } = POSES[about];
    const grip = inOrder(transpose([UNIT[first], UNIT[second], UNIT[about]]), ABOUT[about].rotation(roll));
    // Seen from the tip of the axis with the first axis up, the second runs to the right.
    const tip: Vec2 = [at(turned, AXES.indexOf(second)), at(turned, AXES.indexOf(first))];
    return [
      space(
        {
          title: 'From outside',
          description: `A left hand grips the ${about} axis with its thumb toward the tip. Its fingers curl from ${first} toward ${second}, the way a positive angle turns.`,
          size: [4.4, 3.5],
          centre: scale(UNIT[about], about === 'y' ? 1 : 0.75),
          orbit,
        },
        [
          AXES.map((name) =>
            axis(
              name,
              name,
              ORIGIN,
              scale(UNIT[name], name === about ? 2.5 : { x: 2, y: 1.4, z: 2.3 }[name]),
              name === 'y' ? 'above' : 'right',
            ),
          ),
          solid(transformMesh(grip, hand), { outline: { color: 'edge', width: 0.75, behind: 'hidden' } }),
          sweep(transform(grip, [0, -0.42, 1.65]), about, 3.9),
          label(transform(grip, [-0.5, -0.5, 2.15]), 'thumb', { color: 'muted', side: 'above' }),
          line(pathOf(UNIT[first], about), { color: 'guide', width: 1, backdrop: true }),
          sweep(UNIT[first], about, angle),
          arrow(ORIGIN, turned, { part: 'arrow' }),
        ],
      ),
      flat(
        {
          title: 'From the tip of the axis',
          description: 'With the thumb pointing at you, a positive angle turns the arrow clockwise.',
          size: [3, 3.1],
          centre: [0.1, 0.12],
        },
        [
          axis(first, first, [0, -1.2], [0, 1.3], 'above'),
          axis(second, second, [-1.2, 0], [1.3, 0]),
          line(arc(ORIGIN, 1), { color: 'guide', width: 1, backdrop: true }),
          line(arc(ORIGIN, 0.6, 0, angle, Y, X), { color: 'angle', width: 2, arrow: Math.abs(angle) > 0.2 }),
          arrow(ORIGIN, tip, { part: 'arrow' }),
          dot(ORIGIN, { color: about, radius: 6 }),
          label(ORIGIN, `$${about}$`, { color: about, side: 'below-left' }),
          handle(tip, { name: 'the arrow', color: 'angle', move: ([x, y]) => ({ angle: Math.atan2(x, y) }) }),
        ],
      ),
    ];
  },
  note: ({ about }) =>
    `With the thumb along +${about}, the fingers curl from ${ABOUT[about].first} toward ${ABOUT[about].second}. So does a positive angle.`,
  source: ['rotation#rotationX', 'rotation#rotationY', 'rotation#rotationZ'],
});
