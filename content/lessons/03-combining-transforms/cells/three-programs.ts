import { drags, math, num, type Formula, type Num } from '#equation/terms.ts';
import { arrow, axis, marker, rectangle } from '#figure/guides.ts';
import { label, line, type Items } from '#figure/items.ts';
import { solid, wireframe } from '#figure/solids.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { choice, turn } from '#notebook/inputs.ts';
import { transform, transpose, type Mat3 } from '#pipeline/matrix.ts';
import { mapVertices, type Mesh } from '#pipeline/mesh.ts';
import { cube } from '#pipeline/models/cube.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { triangle } from '#pipeline/models/triangle.ts';
import { project, projectBlended } from '#pipeline/pinhole.ts';
import { rotationY } from '#pipeline/rotation.ts';
import { at, scale, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { rewound } from './drawing.ts';

interface Program {
  readonly name: string;
  readonly mesh: Mesh;
  /** Its own picture of a point: pixels from the middle of its window, along its own y. */
  readonly toPixels: (point: Vec3) => Vec2;
  /** How many of those pixels make one unit of the figure. */
  readonly unit: number;
  readonly draw: (mesh: Mesh, yDown: boolean) => Items;
}

const PROGRAMS: readonly Program[] = [
  {
    name: 'cube',
    mesh: cube(),
    toPixels: (point) => project(point, 256, 4),
    unit: 100,
    draw: (mesh, yDown) => solid(yDown ? rewound(mesh) : mesh),
  },
  {
    name: 'triangle',
    mesh: triangle,
    toPixels: (point) => project(scale(point, 250), 250, 250),
    unit: 200,
    draw: (mesh) => wireframe(mesh, { color: 'wrong', width: 2 }),
  },
  {
    name: 'dodecahedron',
    mesh: dodecahedron(),
    toPixels: (point) => projectBlended(point, 150, 0.3),
    unit: 140,
    draw: (mesh) => [
      wireframe(mesh, { color: 'guide', width: 1, backdrop: true }),
      solid(mesh, { alpha: 0, outline: { color: 'ink' } }),
    ],
  },
];

export const threePrograms = cell({
  title: 'One turn about y, in three programs',
  inputs: {
    angle: turn(55),
    conventions: choice('theirs', 'Conventions', { theirs: 'Their own', ours: 'Made to agree' }),
  },
  compute: ({ angle, conventions }) => {
    const R = rotationY(angle);
    return { R, triangleTurn: conventions === 'theirs' ? transpose(R) : R };
  },
  equation: ({ R, triangleTurn }, { angle }) => {
    const entry = (M: Mat3, to: number, from: number, part: string, sign: string = ''): Num =>
      num(at(at(M, to), from), {
        ...drags(angle, to === from ? '\\cos\\ang' : `${sign}\\sin\\ang`),
        part,
        mark: sign !== '',
      });
    /** The four turning entries: x to x′, z to x′, x to z′ and z to z′. */
    const entries = (M: Mat3, part: string): [Num, Num, Num, Num] => [
      entry(M, 0, 0, part),
      entry(M, 0, 2, part, M === R ? '' : '-'),
      entry(M, 2, 0, part, M === R ? '-' : ''),
      entry(M, 2, 2, part),
    ];
    const forRows = (M: Mat3, name: string): Formula => {
      const [xx, zx, xz, zz] = entries(M, name);
      return math`\underset{\mathstrut\text{${name}, for rows}}{\begin{bmatrix}${xx}&0&${xz}\\0&1&0\\${zx}&0&${zz}\end{bmatrix}}\;`;
    };
    const [xx, zx, xz, zz] = entries(R, 'dodecahedron');
    return [
      [
        forRows(R, 'cube'),
        forRows(triangleTurn, 'triangle'),
        math`\underset{\mathstrut\text{dodecahedron, written out}}{\begin{array}{l}\x' = ${xx}\,\x + ${zx}\,\z\\\y' = \y\\\z' = ${xz}\,\x + ${zz}\,\z\end{array}}`,
      ],
    ];
  },
  figure: ({ angle, conventions, R, triangleTurn }) => [
    flat(
      {
        title: 'What each program shows',
        description:
          'The cube, the triangle and the dodecahedron, each with the direction of its y axis and the way that its near side moves.',
        size: [8.2, 4.1],
        centre: [0, -0.1],
      },
      PROGRAMS.map(({ name, mesh, toPixels, unit, draw }, index) => {
        const middle = 2.7 * (index - 1);
        const yDown = conventions === 'theirs' && index < 2;
        const up = yDown ? -1 : 1;
        const M = name === 'triangle' ? triangleTurn : R;
        const way = M === R ? 1 : -1;
        const place = (point: Vec3): Vec3 => {
          const [x, y] = toPixels(point);
          return [middle + x / unit, (up * y) / unit, 0];
        };
        const traced = at(mesh.vertices, 1);
        const shown = mapVertices(mesh, (vertex) => place(transform(M, vertex)));
        const trail = Array.from({ length: 25 }, (_, n) =>
          place(transform(rotationY((way * angle * n) / 24), traced)),
        );
        return [
          line(rectangle([middle - 1.3, -1.35], [middle + 1.3, 1.35]), {
            closed: true,
            color: 'grid',
            backdrop: true,
          }),
          label([middle, 1.62], name, { pinned: 'middle' }),
          axis('y', 'y', [middle, -1.25 * up], [middle, 1.25 * up]),
          draw(shown, yDown),
          line(trail, { color: 'angle', width: 2 }),
          marker(at(shown.vertices, 1), '$p′$', {
            part: name,
            side: 'right',
            hollow: transform(M, traced)[2] > 1e-9,
          }),
          arrow([middle + 0.6 * way, -1.55], [middle - 0.6 * way, -1.55], { color: 'angle' }),
          label([middle, -1.88], `near side: ${way > 0 ? 'left' : 'right'}`, {
            color: 'angle',
            pinned: 'middle',
          }),
        ];
      }),
    ),
  ],
  note: ({ conventions }) =>
    conventions === 'theirs'
      ? 'The arrows show which way the near side moves as the angle grows. The triangle’s goes against the others.'
      : 'With y drawn up and the triangle’s matrix transposed, all three turn alike.',
  source: ['rotation#rotationY', 'matrix#transpose'],
});
