import { figures, math, num } from '#equation/terms.ts';
import { axis } from '#figure/guides.ts';
import { dot, label, line } from '#figure/items.ts';
import { solid } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, choice } from '#notebook/inputs.ts';
import { splitPolygon } from '#pipeline/clip.ts';
import { merge, normalOf, sheet } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { backToFront, meanZ } from '#pipeline/sort.ts';
import { at, dot as dotProduct, mix, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { DISTANCE, facesOf, inParallel, paint } from './faces.ts';
import { judge, tally, type Window } from './wrong-pixels.ts';

const NAMES = 'ABC';
const COLORS = [paints.gold, paints.sky, paints.sage];
/** Depths are from the middle of the heap, at a lean of 1. B and C are nudged so that no two means tie. */
// prettier-ignore
const PLANKS: Vec3[][] = [
  [[-3, -2, -1], [3, -2, 1], [3, -1, 1], [-3, -1, -1]],
  [[2, -3, -0.9], [-1, 3, 1.1], [0, 3, 1.1], [3, -3, -0.9]],
  [[0, 3, -1.1], [-3, -3, 0.9], [-2, -3, 0.9], [1, 3, -1.1]],
];
/** Where each plank passes behind the next. */
// prettier-ignore
const OVERLAPS: Vec2[] = [[1.75, -1.5], [0, 2], [-1.75, -1.5]];
const WINDOW: Window = { centre: [0, 0], size: [7.4, 7.4], parallel: true };

/** The point of a flat polygon's plane that lies behind a place in the picture. */
function behind([x, y]: Vec2, corners: readonly Vec3[]): Vec3 {
  const normal = normalOf(corners);
  return [x, y, (dotProduct(normal, at(corners, 0)) - dotProduct(normal, [x, y, 0])) / normal[2]];
}

export const cycle = cell({
  title: 'Three planks in a cycle',
  inputs: {
    lean: bounded(1, { min: 0.3, max: 1.6, label: 'lean', symbol: '\\tone{amount}{k}' }),
    order: choice('sorted', 'Order', {
      sorted: 'Sorted',
      ABC: 'ABC',
      ACB: 'ACB',
      BAC: 'BAC',
      BCA: 'BCA',
      CAB: 'CAB',
      CBA: 'CBA',
      cut: 'Cut A',
    }),
  },
  compute: ({ lean, order }) => {
    const planks = PLANKS.map((corners) => corners.map(([x, y, z]): Vec3 => [x, y, DISTANCE + lean * z]));
    const [right, left] = splitPolygon(at(planks, 0), ([x]) => x);
    const pieces = order === 'cut' ? [right, ...planks.slice(1), left] : planks;
    const mesh = merge(...pieces.map((corners, index) => sheet(corners, at(COLORS, index % 3))));
    const sequence =
      order === 'sorted' || order === 'cut'
        ? backToFront(facesOf(mesh))
        : order.split('').map((name) => NAMES.indexOf(name));
    const overlaps = OVERLAPS.map((place, index) => {
      const next = (index + 1) % pieces.length;
      return {
        far: behind(place, at(pieces, index)),
        near: behind(place, at(pieces, next)),
        kept: sequence.indexOf(index) < sequence.indexOf(next),
      };
    });
    return { planks, mesh, sequence, overlaps, keys: pieces.map(meanZ), ...judge(mesh, sequence, WINDOW) };
  },
  equation: ({ overlaps, wrong }, { lean }) => [
    ...overlaps.map(({ far, near, kept }, index) => {
      const [first, second] = [at(NAMES, index), at(NAMES, (index + 1) % 3)];
      const part = `overlap${index}`;
      return [
        math`${num(far[2], { symbol: `\\z_${first}`, tone: 'z', part })} > ${num(near[2], { symbol: `\\z_${second}`, tone: 'z', part })},\;\text{so }${first}\text{ before }${second}\text{: }${num(kept ? 'kept' : 'broken', kept ? {} : { tone: 'wrong' })}`,
      ];
    }),
    [math`\tone{amount}{k} = ${figures(lean)}, \quad`, ...tally(wrong)],
  ],
  figure: ({ planks, mesh, sequence, overlaps, hatching }) => {
    const nearEnds = planks.map((corners) => mix(at(corners, 0), at(corners, 3), 0.5));
    return [
      space(
        {
          title: 'From outside',
          description: 'Three planks that do not touch. Each passes behind the next.',
          size: [9.4, 8.4],
          centre: [0, -0.25, DISTANCE],
          orbit: [32, 14],
        },
        [
          solid(mesh, { oneSided: false }),
          axis('z', 'z', [-3, 2, 3], [-3, 2, 5]),
          overlaps.map(({ far, near }, index) => [
            line([far, near], { width: 2, part: `overlap${index}` }),
            [far, near].map((end) => dot(end, { radius: 2.5 })),
          ]),
          nearEnds.map((end, index) => label(end, `$${at(NAMES, index)}$`)),
        ],
      ),
      flat(
        {
          title: 'What the eye sees',
          description: 'The painted planks. Wrong pixels are hatched.',
          ...WINDOW,
        },
        [
          paint(mesh, sequence, inParallel),
          hatching,
          nearEnds.map((end, index) => label(inParallel(end), `$${at(NAMES, index)}$`)),
        ],
      ),
    ];
  },
  note: ({ order, sequence }) => {
    const names = order === 'cut' ? ['A (far half)', 'B', 'C', 'A (near half)'] : NAMES;
    return `Painted in the order ${sequence.map((index) => at(names, index)).join(', ')}.`;
  },
  source: ['clip#splitPolygon', 'sort#backToFront'],
});
