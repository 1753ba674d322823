import { formatPoint } from '#equation/format.ts';
import { math } from '#equation/terms.ts';
import { axes, grid, marker, rectangle, Z } from '#figure/guides.ts';
import { dot, handle, label, line, polygon } from '#figure/items.ts';
import { solid, wireframe } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, tilt, turn } from '#notebook/inputs.ts';
import { inOrder } from '#pipeline/matrix.ts';
import { mapVertices, transformMesh } from '#pipeline/mesh.ts';
import { cottage, house } from '#pipeline/models/house.ts';
import { projectParallel } from '#pipeline/pinhole.ts';
import { rotationX, rotationY } from '#pipeline/rotation.ts';
import { add, at } from '#pipeline/vector.ts';
import { coordinates } from './drawing.ts';

/** The front end of the ridge. */
const RIDGE = 2;

export const dropZ = cell({
  title: 'Forget z',
  inputs: {
    distance: bounded(3, { min: 1.5, max: 4.4, label: 'push away', symbol: '\\tone{z}{s}', tone: 'z' }),
    angle: turn(24),
    tip: tilt(-12, { min: -45, max: 45, label: 'tip', symbol: '\\alpha', tone: 'amount' }),
  },
  compute: ({ angle, tip, distance }) => {
    const model = mapVertices(transformMesh(inOrder(rotationY(angle), rotationX(tip)), cottage), (vertex) =>
      add(vertex, [0, 0, distance]),
    );
    const drawing = mapVertices(model, (vertex) => [...projectParallel(vertex, 1), 0]);
    const ridge = at(model.vertices, RIDGE);
    return { model, drawing, ridge, drawn: projectParallel(ridge, 1) };
  },
  equation: ({ ridge, drawn }) => [
    [
      math`p`,
      '=',
      coordinates(ridge, 'ridge', (axis) => (axis === 2 ? { input: 'distance', mark: true } : {})),
      '\\longrightarrow',
      coordinates(drawn, 'drawn'),
    ],
  ],
  figure: ({ model, drawing, ridge, drawn, distance }) => [
    space(
      {
        title: 'From the side',
        description: 'Parallel lines carry each vertex of a house along z, on to a sheet of paper at z = 0.',
        size: [6.3, 4.1],
        centre: [0, -0.15, 1.9],
        orbit: [47, 14],
      },
      [
        polygon(rectangle([-1.3, -1.3], [1.3, 1.3]), {
          fill: 'focal',
          alpha: 0.08,
          outline: { color: 'focal', width: 1 },
        }),
        label([-1.3, 1.3], 'paper', { color: 'focal', side: 'above' }),
        axes([1.7, 1.6, 5.4]),
        solid(model),
        house.vertices.map((_, index) =>
          line([at(model.vertices, index), at(drawing.vertices, index)], {
            color: index === RIDGE ? 'z' : 'guide',
            width: index === RIDGE ? 2 : 0.75,
            behind: 'hidden',
          }),
        ),
        wireframe(drawing, { width: 1.25 }),
        dot(drawn, { part: 'drawn' }),
        marker(ridge, '$p$', { part: 'ridge', side: 'above' }),
        handle(ridge, {
          name: 'the house',
          color: 'z',
          along: [Z],
          move: ([, , z]) => ({ distance: distance + z - ridge[2] }),
        }),
      ],
    ),
    flat(
      {
        title: 'On the paper',
        description: 'The edges of the house, drawn from x and y alone.',
        size: [3.1, 3.1],
        centre: [0.1, 0.1],
      },
      [
        grid([-1.25, -1.25], [1.25, 1.25], { step: 0.25 }),
        axes([1.35, 1.35], [-1.25, -1.25]),
        wireframe(drawing, { width: 1.75 }),
        marker(drawn, formatPoint(drawn), { part: 'drawn', side: 'above-left' }),
      ],
    ),
  ],
  source: ['pinhole#projectParallel', 'mesh#edgesOf'],
  unchanged: { distance: ['drawn', 'On the paper'] },
});
