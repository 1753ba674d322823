import { math, num, worked } from '#equation/terms.ts';
import { axis, marker, rectangle } from '#figure/guides.ts';
import { dot, label, line, polygon } from '#figure/items.ts';
import { solid, wireframe } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, choice, turn } from '#notebook/inputs.ts';
import { inOrder, scaling, transform } from '#pipeline/matrix.ts';
import { cube } from '#pipeline/models/cube.ts';
import { rotationX, rotationY } from '#pipeline/rotation.ts';
import { at, mean, type Vec3 } from '#pipeline/vector.ts';
import { DISTANCE, facesOf, inParallel, inView, paint } from './faces.ts';

const CUBE = cube();
const TILT = -0.4;
/** Two opposite corners, and their places in the list of vertices. */
const TRACED = [
  ['A', 1],
  ['B', 7],
] as const;
const BOTTOM = 5;

export const listOrder = cell({
  title: 'A picture that ignores depth',
  inputs: {
    angle: turn(28),
    s: bounded(1, { min: -1, max: 1, label: 'depth scale', symbol: '\\tone{amount}{s}' }),
    draw: choice('edges', 'Draw', { edges: 'Edges', faces: 'Faces, in list order' }),
  },
  compute: ({ angle, s }) => {
    const R = inOrder(rotationY(angle), rotationX(TILT));
    return {
      mesh: inView(CUBE, inOrder(R, scaling(1, 1, s))),
      turned: CUBE.vertices.map((vertex) => transform(R, vertex)),
    };
  },
  equation: ({ mesh, turned }, { s }) =>
    TRACED.map(([name, index]) => [
      math`\text{depth of }${name}`,
      '=',
      ...worked(
        math`${num(DISTANCE, { symbol: '\\d', tone: 'distance' })} + ${s} \cdot ${num(at(turned, index)[2], { symbol: `\\z_${name}`, tone: 'z' })}`,
        num(at(mesh.vertices, index)[2], { part: name }),
      ),
    ]),
  figure: ({ mesh, draw }) => {
    const onPlane = ([x, y]: Vec3): Vec3 => [x, y, 0];
    const corners = TRACED.map(([name, index]) => [name, at(mesh.vertices, index)] as const);
    const flattened = { ...mesh, vertices: mesh.vertices.map(onPlane) };
    return [
      space(
        {
          title: 'From outside',
          description: 'A cube, and parallel rays from its corners A and B to the picture plane.',
          size: [7.8, 5.7],
          centre: [0, -0.3, 2.3],
          orbit: [48, 12],
        },
        [
          polygon(rectangle([-1.8, -1.8], [1.8, 1.8]), {
            fill: 'focal',
            alpha: 0.08,
            outline: { color: 'focal', width: 1 },
          }),
          label([-1.8, 1.8], 'picture plane', { color: 'focal', side: 'above' }),
          axis('z', 'z', [0, -1.8, 0], [0, -1.8, 6]),
          wireframe(flattened, { color: 'muted', width: 1 }),
          solid(mesh, { oneSided: false }),
          corners.map(([name, corner]) => [
            line([onPlane(corner), corner], { dashed: true, width: 1, part: name }),
            dot(onPlane(corner), { radius: 2.5 }),
            marker(corner, `$${name}$`, { part: name }),
          ]),
        ],
      ),
      flat(
        {
          title: 'The picture',
          description: 'The cube as edges, or with its faces filled in the order of their list.',
          size: [3.7, 3.8],
        },
        [
          draw === 'edges'
            ? wireframe(flattened)
            : [
                paint(mesh, [...mesh.faces.keys()], inParallel),
                label(inParallel(mean(at(facesOf(mesh), BOTTOM))), 'bottom', {
                  color: 'edge',
                  pinned: 'middle',
                }),
              ],
          corners.map(([name, corner]) => marker(inParallel(corner), `$${name}$`, { part: name })),
        ],
      ),
    ];
  },
  note: ({ mesh }) => {
    const gap = at(mesh.vertices, TRACED[1][1])[2] - at(mesh.vertices, TRACED[0][1])[2];
    if (Math.abs(gap) < 1e-9) return 'A and B are equally far away.';
    return `${gap > 0 ? 'A is nearer than B' : 'B is nearer than A'}, but nothing in the picture says so.`;
  },
  source: ['mesh#cornersOf', 'pinhole#projectParallel'],
  unchanged: { s: ['The picture'] },
});
