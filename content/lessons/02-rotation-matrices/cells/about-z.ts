import { format } from '#equation/format.ts';
import { equals, product, vector } from '#equation/terms.ts';
import { axes, axis, legs, marker } from '#figure/guides.ts';
import { dot, label, line } from '#figure/items.ts';
import { solid } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { count, turn } from '#notebook/inputs.ts';
import { mapVertices, transformMesh } from '#pipeline/mesh.ts';
import { cottage, house } from '#pipeline/models/house.ts';
import { rotationZ } from '#pipeline/rotation.ts';
import { at, length, type Vec3 } from '#pipeline/vector.ts';
import { crank, pathOf, sweep, turnMatrix } from './turns.ts';

const fromTheSide = ([, y, z]: Vec3): Vec3 => [z, y, 0];

export const aboutZ = cell({
  title: 'A turn about z',
  inputs: {
    angle: turn(35),
    vertex: count(2, { min: 0, max: house.vertices.length - 1, label: 'vertex', symbol: 'p' }),
  },
  compute: ({ angle, vertex }) => {
    const R = rotationZ(angle);
    const model = transformMesh(R, cottage);
    return { R, model, start: at(house.vertices, vertex), turned: at(model.vertices, vertex) };
  },
  equation: ({ R, start, turned }, { angle }) => [
    equals(
      product(turnMatrix(R, 'z', angle), vector(start, { name: 'p', entries: ['\\x', '\\y', '\\z'] })),
      vector(turned, { name: "p'", part: 'turned', entries: ["\\x'", "\\y'", '\\z'] }),
    ),
  ],
  figure: ({ angle, model, start, turned }) => {
    const [, , z] = turned;
    const corners = model.vertices.slice(0, house.vertices.length);
    return [
      space(
        {
          title: 'From outside',
          description:
            'A house turning on the z axis. Each of its ten vertices runs on a circle round that axis.',
          size: [4, 3.2],
          centre: [0, 0.1, 0],
          orbit: [32, 16],
        },
        [
          axes([1.8, 1.5, 3], [0, 0, -1.9]),
          solid(model),
          house.vertices.map((vertex) =>
            sweep(vertex, 'z', angle, { color: 'guide', width: 1.5, arrow: false, behind: 'hidden' }),
          ),
          line(pathOf(start, 'z'), { color: 'angle', width: 1, backdrop: true }),
          sweep(start, 'z', angle, { width: 3, arrow: false }),
          line([[0, 0, z], turned], { color: 'angle', width: 1, dashed: true }),
          legs(turned, 'turned'),
          marker(start, '$p$', { color: 'muted', hollow: true, radius: 3.5, side: 'above' }),
          marker(turned, '$p′$', { part: 'turned', side: 'above-left' }),
          crank('the traced vertex', start, turned, 'z'),
        ],
      ),
      flat(
        {
          title: 'From the side',
          description: 'Seen from the side the circles are upright lines: no vertex moves along z.',
          size: [3, 3.2],
          centre: [0.1, 0],
        },
        [
          axis('z', 'z', [-1.3, 0], [1.3, 0]),
          axis('y', 'y', [0, 0], [0, 1.35], 'above'),
          solid(mapVertices(model, fromTheSide)),
          [at(corners, 0), at(corners, 5)].map(([, , depth]) => [
            line(
              [
                [depth, -1.25],
                [depth, 1.25],
              ],
              { color: 'z', width: 1, dashed: true },
            ),
            label([depth, -1.25], `$z$ = ${format(depth)}`, { color: 'z', side: 'below' }),
          ]),
          corners.map((corner) => dot(fromTheSide(corner), { color: 'muted', radius: 2.5 })),
          marker(fromTheSide(turned), '$p′$', { part: 'turned', side: z < 0 ? 'left' : 'right' }),
        ],
      ),
    ];
  },
  note: ({ vertex, turned: [x, y, z] }) =>
    `At every angle, vertex ${vertex} is ${format(length([x, y]))} from the axis and its z is ${format(z)}.`,
  source: ['rotation#rotationZ', 'mesh#transformMesh'],
  unchanged: { angle: ['turned.z'] },
});
