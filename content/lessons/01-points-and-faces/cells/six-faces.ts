import { math, num } from '#equation/terms.ts';
import { rectangle } from '#figure/guides.ts';
import { dot, face, label, line, polygon } from '#figure/items.ts';
import { wireframe } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { count } from '#notebook/inputs.ts';
import { cornersOf } from '#pipeline/mesh.ts';
import { cube } from '#pipeline/models/cube.ts';
import { at } from '#pipeline/vector.ts';
import { circuit, coordinates, indices, vertexName } from './drawing.ts';

const NAMES = ['front', 'right', 'back', 'left', 'top', 'bottom'];

export const sixFaces = cell({
  title: 'Six lists',
  inputs: {
    chosen: count(1, { min: 0, max: 5, label: 'face', symbol: 'n' }),
    entry: count(1, { min: 0, max: 3, label: 'list entry', symbol: 'k' }),
  },
  compute: ({ chosen, entry }) => {
    const model = cube();
    const list = at(model.faces, chosen);
    const corners = cornersOf(list, model.vertices);
    return { model, list, corners, index: at(list.corners, entry), corner: at(corners, entry) };
  },
  equation: ({ list, entry, index, corner }, { chosen }) => [
    [
      math`\text{face }${chosen}`,
      '=',
      {
        kind: 'formula',
        parts: [
          ...list.corners.flatMap((each, place) => [
            place ? ',\\,' : '[\\,',
            num(each, { decimals: 0, part: `v${place}`, mark: place === entry }),
          ]),
          '\\,]',
        ],
      },
    ],
    [vertexName(index), '=', coordinates(corner, 'v', () => ({ decimals: 0 }))],
  ],
  figure: ({ model, list, chosen, entry, corners, corner }) => [
    space(
      {
        title: 'In space',
        description:
          'The numbered corners of a cube, with one face filled in and arrows from each of its corners to the next.',
        size: [4.9, 3.7],
        centre: [0, -0.05, 0],
        orbit: [28, 20],
      },
      [
        wireframe(model, { color: 'guide', width: 1 }),
        polygon(corners, { fill: list.color, alpha: 0.7, outline: { color: 'ink', width: 1.5 } }),
        circuit(corners, { color: 'ink' }),
        model.vertices.map((vertex) => dot(vertex, { color: 'guide', radius: 3 })),
        corners.map((each, place) => dot(each, { part: `v${place}` })),
        dot(corner, { radius: 8, color: 'angle', part: 'v' }),
        indices(model.vertices),
      ],
    ),
    flat(
      {
        title: 'In memory',
        description: 'Six lists of four indices each.',
        size: [7.6, 6.6],
        centre: [-0.3, -2.5],
      },
      [
        polygon(rectangle([-3.8, -chosen - 0.45], [3.2, 0.45 - chosen]), { fill: list.color, alpha: 0.25 }),
        line(rectangle([entry * 0.8 - 0.1, -chosen - 0.37], [entry * 0.8 + 0.6, 0.37 - chosen]), {
          closed: true,
          color: 'angle',
          width: 2,
        }),
        model.faces.map(({ corners: listed, color }, row) => [
          face(rectangle([-3.6, -row - 0.2], [-3.2, 0.2 - row]), color),
          label([-2.9, -row], `${row}  ${at(NAMES, row)}`, { pinned: 'start', color: 'muted' }),
          listed.map((index, place) =>
            label([place * 0.8 + 0.25, -row], `${index}`, { pinned: 'middle', size: 15 }),
          ),
        ]),
      ],
    ),
  ],
  source: ['mesh#cornersOf', 'models/cube#cube'],
});
