import { formatPoint } from '#equation/format.ts';
import { equals, matrix, product, vector, type Grid } from '#equation/terms.ts';
import { arrow, axes, grid, legs, marker, ORIGIN } from '#figure/guides.ts';
import { dot, face, handle, label, line } from '#figure/items.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded } from '#notebook/inputs.ts';
import { translation2D } from '#pipeline/homogeneous.ts';
import { transform } from '#pipeline/matrix.ts';
import { paints } from '#pipeline/models/colors.ts';
import { at, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { outline, tableTop, upright } from './plane.ts';

const ridge: Vec3 = [...at(outline, 2), 1];
const direction: Vec3 = [-0.8, -0.8, 0];
const XYW = ['x', 'y', 'w'] as const;

export const shear = cell({
  title: 'A shear, one dimension up',
  inputs: {
    tx: bounded(1, { min: -1.4, max: 1.4, label: 'slide in x', symbol: '\\tone{x}{t_x}', tone: 'x' }),
    ty: bounded(0.3, { min: -0.8, max: 0.8, label: 'slide in y', symbol: '\\tone{y}{t_y}', tone: 'y' }),
  },
  compute: ({ tx, ty }) => {
    const T = translation2D([tx, ty]);
    return { T, moved: transform(T, ridge), pointing: transform(T, direction) };
  },
  equation: ({ T, moved, pointing }, { tx, ty }) => {
    const slide = (): Grid =>
      matrix(T, {
        entries: [
          ['', '', tx],
          ['', '', ty],
        ],
      });
    const entries = ['\\x', '\\y'];
    return [
      equals(
        product(slide(), vector(ridge, { name: 'p', axes: XYW, entries })),
        vector(moved, { name: "p'", axes: XYW, part: 'ridge', entries: ['\\x + t_x', '\\y + t_y'] }),
      ),
      equals(
        product(slide(), vector(direction, { name: 'v', axes: XYW, entries })),
        vector(pointing, { axes: XYW, part: 'direction', entries }),
      ),
    ];
  },
  figure: ({ T, tx, ty, moved, pointing }) => {
    const sheared = (corner: Vec2, w: number): Vec3 => transform(T, [...corner, w]);
    const layer = (w: number): Vec3[] => outline.map((corner) => upright(sheared(corner, w)));
    const onPlane = ([x, y]: Vec3): Vec2 => [x, y];
    return [
      space(
        {
          title: 'From outside',
          description:
            'A leaning stack of house outlines. The bottom one, at w = 0, has not moved; the top one, at w = 1, has slid.',
          size: [5.2, 3.1],
          centre: [0, 0.5, 0],
          orbit: [-14, 21],
        },
        [
          tableTop([2, 1.5], 1.9),
          [0, 0.25, 0.5, 0.75].map((w) => line(layer(w), { closed: true, color: 'guide', width: 1 })),
          line([ORIGIN, upright(sheared([0, 0], 1))], { color: 'w', dashed: true }),
          face(layer(1), paints.sand),
          arrow(ORIGIN, upright(pointing), { color: 'amount', part: 'direction' }),
          label(upright(pointing), '$v$', { color: 'amount', side: 'left' }),
          dot(ORIGIN, { radius: 3 }),
          marker(upright(moved), '$p′$', { part: 'ridge', side: 'above' }),
        ],
      ),
      flat(
        {
          title: 'The plane w = 1, from above',
          description: 'The house has slid, without changing shape.',
          size: [4.4, 3.8],
        },
        [
          grid([-6, -4], [6, 4], { step: 0.5 }),
          axes([2, 1.6], [-2, -1.6]),
          line(outline, { closed: true, dashed: true, color: 'muted', width: 1 }),
          face(
            outline.map((corner) => onPlane(sheared(corner, 1))),
            paints.sand,
          ),
          legs(onPlane(moved), 'ridge'),
          marker(onPlane(ridge), '$p$', { color: 'muted', hollow: true, radius: 3.5, side: 'above-left' }),
          marker(onPlane(moved), '$p′$', { part: 'ridge', side: 'above' }),
          handle([tx, ty], { name: 'the house', color: 'edge', move: ([x, y]) => ({ tx: x, ty: y }) }),
        ],
      ),
    ];
  },
  note: ({ tx, ty }) =>
    `Everything at w = 1 has slid by ${formatPoint([tx, ty])}. Nothing at w = 0 has moved.`,
  source: ['homogeneous#translation2D', 'matrix#transform'],
  unchanged: { tx: ['direction', 'ridge.y'], ty: ['direction', 'ridge.x'] },
});
