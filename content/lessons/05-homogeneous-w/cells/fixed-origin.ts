import { formatPoint } from '#equation/format.ts';
import { equals, matrix, product, vector } from '#equation/terms.ts';
import { arrow, grid, legs, marker, ORIGIN } from '#figure/guides.ts';
import { face, handle, label, line } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { point } from '#notebook/inputs.ts';
import { transform, type Mat2 } from '#pipeline/matrix.ts';
import { paints } from '#pipeline/models/colors.ts';
import { doorway, gable } from '#pipeline/models/house.ts';
import { add, at, length, mean, scale, subtract, type Vec2 } from '#pipeline/vector.ts';

/** The house stands with its bottom left corner on the origin. */
const pinned = (corner: Vec2): Vec2 => scale(subtract(corner, at(gable, 0)), 0.8);
const outline = gable.map(pinned);
const goal = outline.map((corner) => add(corner, [-2.5, -0.9]));
const ridge = at(outline, 2);
const range = { min: -1.5, max: 1.5 };

export const fixedOrigin = cell({
  title: 'Four free entries',
  inputs: {
    xAxis: point([1.2, 0.25, 0], 'Where the x axis lands', {
      x: { ...range, symbol: 'a', tone: 'x' },
      y: { min: -1.1, max: 1.1, symbol: 'c', tone: 'x' },
    }),
    yAxis: point([-0.2, 1.1, 0], 'Where the y axis lands', {
      x: { ...range, symbol: 'b', tone: 'y' },
      y: { min: -1.1, max: 1.4, symbol: 'e', tone: 'y' },
    }),
  },
  compute: ({ xAxis: [a, c], yAxis: [b, e] }) => {
    // prettier-ignore
    const M: Mat2 = [
      [a, b],
      [c, e],
    ];
    return { M, moved: transform(M, ridge), origin: transform(M, [0, 0]) };
  },
  equation: ({ M, moved, origin }, sliders) => {
    const entries = [
      [sliders['xAxis.x'], sliders['yAxis.x']],
      [sliders['xAxis.y'], sliders['yAxis.y']],
    ];
    return [
      equals(
        product(matrix(M, { entries }), vector(ridge, { name: 'p', entries: ['\\x', '\\y'] })),
        vector(moved, { name: "p'", part: 'ridge', entries: ['a\\x + b\\y', 'c\\x + e\\y'] }),
      ),
      equals(
        product(matrix(M, { entries }), vector([0, 0], { name: '\\text{origin}' })),
        vector(origin, { part: 'origin' }),
      ),
    ];
  },
  figure: ({ M, xAxis, yAxis, moved, origin }) => {
    const place = (corner: Vec2): Vec2 => transform(M, corner);
    return [
      flat(
        {
          title: 'The plane, after the matrix',
          description:
            'A house drawn on a grid that the matrix bends. One corner is pinned at the origin, away from a dashed goal.',
          size: [5.3, 4.1],
          centre: [-0.1, 0.35],
        },
        [
          grid([-12, -12], [12, 12], { place }),
          line(goal, { closed: true, dashed: true, color: 'muted' }),
          label(mean(goal), 'goal', { color: 'muted', pinned: 'middle' }),
          face(outline.map(place), paints.sand),
          face(doorway.map(pinned).map(place), paints.clay),
          arrow(ORIGIN, xAxis, { color: 'x' }),
          arrow(ORIGIN, yAxis, { color: 'y' }),
          legs(moved, 'ridge'),
          marker(origin, `origin ${formatPoint(origin, 0)}`, { part: 'origin', side: 'below' }),
          marker(moved, '$p′$', { part: 'ridge', side: 'above' }),
          label(xAxis, '$(a, c)$', { color: 'x', side: 'below-right' }),
          label(yAxis, '$(b, e)$', { color: 'y', side: 'left' }),
          handle(xAxis, { name: 'the x axis', color: 'x', move: (to) => ({ xAxis: to }) }),
          handle(yAxis, { name: 'the y axis', color: 'y', move: (to) => ({ yAxis: to }) }),
        ],
      ),
    ];
  },
  note: ({ moved, origin }) =>
    `The ridge is at ${formatPoint(moved)}. The corner at the origin has moved a distance of ${length(origin)}.`,
  source: ['matrix#transform', 'vector#dot'],
  unchanged: { 'xAxis.x': ['origin'], 'xAxis.y': ['origin'], 'yAxis.x': ['origin'], 'yAxis.y': ['origin'] },
});
