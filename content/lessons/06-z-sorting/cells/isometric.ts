import { drags, math, num, worked, type Num } from '#equation/terms.ts';
import { axis, marker, X, Y, Z } from '#figure/guides.ts';
import type { Items } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { choice, turn } from '#notebook/inputs.ts';
import { inOrder, transform, type Mat3 } from '#pipeline/matrix.ts';
import { merge, transformMesh } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { box } from '#pipeline/models/cube.ts';
import { rotationX, rotationY } from '#pipeline/rotation.ts';
import { backToFront, isometricKey } from '#pipeline/sort.ts';
import { add, at, scale, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { facesOf, inParallel, paint } from './faces.ts';
import { judge, tally, type Verdict, type Window } from './wrong-pixels.ts';

const { sand, sky, sage } = paints;
/** The middle of each block, in a world with z up. */
// prettier-ignore
const MIDDLES: Vec3[] = [[1, 1, 2], [1, 1, 1], [1, 1, 0], [0, 1, 1], [0, 1, 0], [-1, 1, 0], [1, 0, 0], [1, -1, 0]];
const BLOCKS = merge(
  ...MIDDLES.map((middle) =>
    box(add(middle, [-0.5, -0.5, -0.5]), add(middle, [0.5, 0.5, 0.5]), [sand, sky, sand, sky, sage, sage]),
  ),
);
/** The middle of the tower's top. */
const A: Vec3 = [1, 1, 2.5];
const AXES = ['x', 'y', 'z'] as const;
const WINDOW: Window = { centre: [0, 0.85], size: [5.6, 5.4], parallel: true };
const OWN = 'Its own view';

interface Shot extends Verdict {
  readonly R: Mat3;
  readonly painted: Items;
}

/** Stands the world's z upright, then looks along (1, 1, -1), turned about the vertical by `angle`. */
function shoot(angle: number, key: 'isometric' | 'depth'): Shot {
  const R = inOrder<Mat3>([Y, Z, X], rotationY(angle - Math.PI / 4), rotationX(-Math.atan(Math.SQRT1_2)));
  const mesh = transformMesh(R, BLOCKS);
  const order = key === 'depth' ? backToFront(facesOf(mesh)) : backToFront(facesOf(BLOCKS), isometricKey);
  return { R, painted: paint(mesh, order, inParallel), ...judge(mesh, order, WINDOW) };
}

function drawing({ R, painted, hatching }: Shot): Items {
  const corner: Vec2 = [-2.25, 2.55];
  return [
    painted,
    hatching,
    AXES.map((name, index) => {
      const tip = add(corner, scale(inParallel(transform(R, at([X, Y, Z], index))), 0.65));
      return axis(name, name, corner, tip, 'above');
    }),
    marker(inParallel(transform(R, A)), '$A$', { part: 'A', side: 'above', radius: 3.5 }),
  ];
}

export const isometric = cell({
  title: 'A key made for one view',
  inputs: {
    angle: turn(90),
    key: choice('isometric', 'Key', { isometric: 'x + y − 2z', depth: 'True depth' }),
  },
  compute: ({ angle, key }) => {
    const turned = shoot(angle, key);
    return { own: shoot(0, key), turned, sight: turned.R[2], depth: transform(turned.R, A)[2] };
  },
  equation: ({ turned, sight, depth }, { angle }) => {
    const coordinate = (index: number): Num =>
      num(at(A, index), { symbol: `\\${at(AXES, index)}`, tone: at(AXES, index), decimals: 1 });
    const weight = (index: number): Num => num(at(sight, index), drags(angle));
    const [x, y, z] = [coordinate(0), coordinate(1), coordinate(2)];
    return [
      [
        math`\text{key}`,
        '=',
        ...worked(math`${x} + ${y} - 2 \cdot ${z}`, num(isometricKey([A]), { part: 'A', decimals: 1 })),
      ],
      [
        math`\text{depth}`,
        '=',
        math`(${weight(0)})\,\x + (${weight(1)})\,\y + (${weight(2)})\,\z`,
        '=',
        num(depth, { part: 'A' }),
      ],
      tally(turned.wrong),
    ];
  },
  figure: ({ own, turned }) => [
    flat({ title: OWN, description: 'Stacked blocks, seen along (1, 1, −1).', ...WINDOW }, drawing(own)),
    flat(
      {
        title: 'Turned',
        description: 'The same blocks from another side. Wrong pixels are hatched.',
        ...WINDOW,
      },
      drawing(turned),
    ),
  ],
  note: ({ key, turned }) =>
    key === 'depth'
      ? 'Each view is sorted by its own depths.'
      : `Both views are painted in the same order, which ${turned.wrong > 0 ? 'suits only the first' : 'suits them both'}.`,
  source: ['sort#isometricKey', 'sort#backToFront'],
  unchanged: { angle: [OWN] },
});
