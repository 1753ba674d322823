import { equals, matrix, product, vector } from '#equation/terms.ts';
import { arc, arrow, axes, grid, legs, marker, ORIGIN } from '#figure/guides.ts';
import { handle, label, line } from '#figure/items.ts';
import { solid } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, type Dial } from '#notebook/inputs.ts';
import { scaling, transform } from '#pipeline/matrix.ts';
import { transformMesh } from '#pipeline/mesh.ts';
import { cottage } from '#pipeline/models/house.ts';
import type { Vec3 } from '#pipeline/vector.ts';
import { outline, rewound, ridge, wall } from './drawing.ts';

const factor = (value: number, tone: 'x' | 'y' | 'z', label: string, min: number): Dial =>
  bounded(value, { min, max: 1.6, label, symbol: `\\tone{${tone}}{s_${tone}}`, tone });

export const stretch = cell({
  title: 'A factor for each axis',
  inputs: {
    sx: factor(1.5, 'x', 'width', -1.6),
    sy: factor(1.2, 'y', 'height', -1.4),
    sz: factor(1, 'z', 'depth', 0.2),
  },
  compute: ({ sx, sy, sz }) => {
    const S = scaling(sx, sy, sz);
    return { S, scaled: transform(S, ridge) };
  },
  equation: ({ S, scaled }, { sx, sy, sz }) => [
    equals(
      product(
        matrix(S, { name: 'S', entries: [[sx], ['', sy], ['', '', sz]] }),
        vector(ridge, { name: 'p', entries: ['\\x', '\\y', '\\z'] }),
      ),
      vector(scaled, { name: "p'", part: 'ridge', entries: ['s_x\\x', 's_y\\y', 's_z\\z'] }),
    ),
  ],
  figure: ({ S, sx, sy, scaled }) => {
    const place = ([x, y]: readonly [number, number, ...number[]]): Vec3 => transform(S, [x, y, 0]);
    const model = transformMesh(S, cottage);
    return [
      flat(
        {
          title: 'The front wall',
          description: 'The scaled wall, with the landed axes and an arrow that curls round the wall.',
          size: [4, 3.8],
          centre: [0, 0.08],
        },
        [
          grid([-4, -3], [4, 3], { step: 0.5 }),
          wall(place),
          outline(),
          line(arc([0.38, -0.33], 0.22, 4, -0.8).map(place), { arrow: true, color: 'edge' }),
          arrow(ORIGIN, [sx, 0], { color: 'x' }),
          arrow(ORIGIN, [0, sy], { color: 'y' }),
          label([sx, 0], '$X$', { color: 'x' }),
          label([0, sy], '$Y$', { color: 'y' }),
          marker(place(ridge), '$p′$', { part: 'ridge', side: 'above-left' }),
          handle([sx, 0], { name: 'X', color: 'x', along: [[1, 0, 0]], move: ([x]) => ({ sx: x }) }),
          handle([0, sy], { name: 'Y', color: 'y', along: [[0, 1, 0]], move: ([, y]) => ({ sy: y }) }),
        ],
      ),
      space(
        {
          title: 'From outside',
          description: 'The scaled house, on fixed axes.',
          size: [4.4, 4],
          centre: [0, 0.1, 0],
          orbit: [32, 18],
        },
        [
          axes([2, 1.8, 3.4]),
          solid(sx * sy < 0 ? rewound(model) : model),
          legs(scaled, 'ridge'),
          marker(scaled, '$p′$', { part: 'ridge', side: 'above-left' }),
        ],
      ),
    ];
  },
  note: ({ sx, sy }) => {
    if (sx * sy === 0) return 'A factor of 0 presses the house flat.';
    if (sx * sy < 0) return 'One factor is negative: a mirror image. The curled arrow runs anticlockwise.';
    return `${sx < 0 ? 'Two mirrors make half a turn' : 'No mirror'}. The curled arrow runs clockwise.`;
  },
  source: ['matrix#scaling'],
  unchanged: { sx: ['ridge.y', 'ridge.z'], sy: ['ridge.x', 'ridge.z'], sz: ['The front wall'] },
});
