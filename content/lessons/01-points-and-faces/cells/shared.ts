import { math, num } from '#equation/terms.ts';
import { arrow } from '#figure/guides.ts';
import { dot, face, handle, label, line, polygon, type Items } from '#figure/items.ts';
import { space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, choice, point } from '#notebook/inputs.ts';
import { cornersOf, edgesOf, mapVertices, merge, sheet } from '#pipeline/mesh.ts';
import { cube } from '#pipeline/models/cube.ts';
import { add, at, mean, mix, scale, subtract, type Vec3 } from '#pipeline/vector.ts';
import { AXES, coordinates, vertexName } from './drawing.ts';

const whole = cube();
const loose = merge(...whole.faces.map((each) => sheet(cornersOf(each, whole.vertices), each.color)));
/** The top face's own copy of vertex 1. */
const COPY = 19;
const TOP = 4;
const outward = whole.faces.map((each) => mean(cornersOf(each, whole.vertices)));

export const shared = cell({
  title: 'One corner, three faces',
  inputs: {
    corner: point([1.2, 1.7, -1], 'The corner', { x: { min: 0.4, max: 1.8 }, y: { min: 0.7, max: 2 } }),
    apart: bounded(0, { min: 0, max: 0.4, label: 'pull apart', symbol: 'g' }),
    store: choice('copies', 'Faces hold', { copies: 'Copies', indices: 'Indices' }),
  },
  compute: ({ corner, store }) => {
    const [before, moved] = store === 'copies' ? [loose, COPY] : [whole, 1];
    const model = mapVertices(before, (vertex, index) => (index === moved ? corner : vertex));
    const followers = model.faces.filter(({ corners }) => corners.includes(moved)).length;
    return { model, moved, followers, edges: edgesOf(model).length };
  },
  equation: ({ corner, model, store, edges }) => [
    [
      store === 'copies' ? math`\text{the top’s copy}` : vertexName(1),
      '=',
      coordinates(corner, 'corner', (axis) => (axis < 2 ? { input: `corner.${at(AXES, axis)}` } : {})),
    ],
    [
      math`${num(model.vertices.length, { decimals: 0 })}\text{ vertices},\quad${num(edges, { decimals: 0, part: 'edges' })}\text{ edges}`,
    ],
  ],
  figure: ({ model, moved, corner, apart }) => {
    const lift = (index: number): Vec3 => scale(at(outward, index), apart);
    const held = add(corner, lift(TOP));
    const faces = model.faces.map((each, index): Items => {
      const corners = cornersOf(each, model.vertices).map((vertex) => add(vertex, lift(index)));
      const from = each.corners.indexOf(moved);
      const round = (step: number): Vec3 => at(corners, (from + step) % 4);
      const outline = { color: 'edge', width: 1.25, behind: 'hidden' } as const;
      const inner = (place: number): Vec3 => mix(at(corners, place), mean(corners), 0.2);
      const side = (start: number, end: number): Items => [
        [start, end].map((place) =>
          label(inner(place), `${at(at(whole.faces, index).corners, place)}`, {
            color: 'edge',
            pinned: 'middle',
            size: 15,
          }),
        ),
        arrow(mix(inner(start), inner(end), 0.16), mix(inner(start), inner(end), 0.84), {
          ...outline,
          width: 2,
        }),
      ];
      return [
        // The corner moves within the front face's plane, and out of the others', which fold.
        from < 0 || index === 0 || (corner[0] === 1 && corner[1] === 1)
          ? face(corners, each.color)
          : [
              [1, 2].map((step) => polygon([round(0), round(step), round(step + 1)], { fill: each.color })),
              line([round(0), round(2)], { ...outline, width: 0.75, dashed: true }),
            ],
        line(corners, { ...outline, closed: true, part: 'edges' }),
        apart > 0.1 && [index === 0 && side(1, 2), index === 1 && side(3, 0)],
        from >= 0 && dot(round(0), { part: 'corner' }),
      ];
    });
    return [
      space(
        {
          title: 'From outside',
          description:
            'A cube with one corner pulled out of place. With copies it tears open; with indices three faces follow.',
          size: [5, 4.3],
          centre: [0, -0.1, 0],
          orbit: [36, 30],
        },
        [
          faces,
          apart <= 0.1 && label(held, moved === 1 ? 'vertex 1' : 'the top’s copy'),

          handle(held, { name: 'the corner', move: (to) => ({ corner: subtract(to, lift(TOP)) }) }),
        ],
      ),
    ];
  },
  note: ({ followers }) =>
    followers === 1
      ? 'One face follows the corner. The other two have copies of their own, which stay behind.'
      : `There is one vertex 1, and the ${followers} faces that name it all follow.`,
  source: ['mesh#edgesOf', 'mesh#cornersOf'],
  unchanged: { apart: ['equation'] },
});
