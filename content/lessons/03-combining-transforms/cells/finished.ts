import { drags, equals, matrix, product, vector } from '#equation/terms.ts';
import { axes, floor, legs, marker } from '#figure/guides.ts';
import { solid } from '#figure/solids.ts';
import { space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, tilt, turn } from '#notebook/inputs.ts';
import { inOrder, scaling, transform } from '#pipeline/matrix.ts';
import { transformMesh } from '#pipeline/mesh.ts';
import { cottage } from '#pipeline/models/house.ts';
import { rotationY, rotationZ } from '#pipeline/rotation.ts';
import { ridge } from './drawing.ts';

export const finished = cell({
  title: 'Three steps, one matrix',
  inputs: {
    s: bounded(1.5, { min: 0.5, max: 1.8, label: 'stretch', symbol: '\\tone{amount}{s}' }),
    tip: tilt(15, { min: -30, max: 30, label: 'tip', symbol: '\\ang_{\\z}' }),
    angle: turn(20, { label: 'spin', symbol: '\\ang_{\\y}' }),
  },
  compute: ({ s, tip, angle }) => {
    const M = inOrder(scaling(s, 1, 1), rotationZ(tip), rotationY(angle));
    return { M, moved: transform(M, ridge) };
  },
  equation: ({ M, moved }, { s, tip, angle }) => {
    const row = [drags(s), drags(tip), drags(angle)];
    return [
      equals(
        product(
          matrix(M, { name: '\\text{all three steps}', entries: [row, row.slice(0, 2), row] }),
          vector(ridge, { name: '\\text{the ridge}' }),
        ),
        vector(moved, { part: 'ridge' }),
      ),
    ];
  },
  figure: ({ M, moved }) => [
    space(
      {
        title: 'From outside',
        description: 'A house that has been stretched, tipped and spun, with the front of its ridge marked.',
        size: [4.8, 3.5],
        centre: [0, 0.15, 0],
        orbit: [20, 16],
      },
      [
        floor(-1, [-1.5, -1], [1.5, 1.5], 0.5),
        axes([2.1, 1.6, 5]),
        solid(transformMesh(M, cottage)),
        legs(moved, 'ridge'),
        marker(moved, 'ridge', { part: 'ridge', side: 'above-left' }),
      ],
    ),
  ],
  source: ['matrix#inOrder', 'matrix#transform'],
});
