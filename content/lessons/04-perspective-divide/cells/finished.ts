import { math, num } from '#equation/terms.ts';
import { grid } from '#figure/guides.ts';
import { line } from '#figure/items.ts';
import { picture } from '#figure/solids.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded } from '#notebook/inputs.ts';
import { cottage } from '#pipeline/models/house.ts';
import { project } from '#pipeline/pinhole.ts';
import { add, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { seenThrough } from './drawing.ts';

/** A point of a house that stands to the left of the eye and a little below it, with its front at this depth. */
const seen = (point: Vec3, depth: number): Vec2 => project(add(point, [-1.6, -0.6, 0.7]), 2, depth);

export const finished = cell({
  title: 'Farther is smaller',
  inputs: {
    distance: bounded(4, { min: 4, max: 16, speed: 3, label: 'distance', symbol: '\\d', tone: 'distance' }),
  },
  compute: ({ distance }) => ({
    ends: [seen([-0.3, -0.7, -0.7], distance), seen([-0.3, 1, -0.7], distance)] as const,
  }),
  equation: ({ ends: [foot, top] }, { distance }) => [
    [
      math`\text{from }${distance}\text{ away, it is drawn }${num(top[1] - foot[1], { tone: 'y', part: 'height' })}\text{ tall}`,
    ],
  ],
  figure: ({ distance, ends }) => [
    flat(
      {
        title: 'What the eye sees',
        description: 'A house on a ground that runs to the horizon.',
        size: [1.9, 1.1],
        centre: [-0.45, -0.22],
      },
      [
        grid([-30, 2], [30, 30], { place: ([x, z]) => project([x, -1.3, z], 2, 0) }),
        picture(seenThrough(cottage, (vertex) => seen(vertex, distance))),
        line(ends, { color: 'y', width: 3, part: 'height' }),
      ],
    ),
  ],
  source: ['pinhole#project'],
});
