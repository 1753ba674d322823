import { formatPoint } from '#equation/format.ts';
import { equals, product, vector } from '#equation/terms.ts';
import { axes, legs, marker } from '#figure/guides.ts';
import { dot, label, line } from '#figure/items.ts';
import { pictureFrame, solid, wireframe } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell, progress } from '#notebook/cell.ts';
import { stages, turn } from '#notebook/inputs.ts';
import { inOrder, transform } from '#pipeline/matrix.ts';
import { mapVertices, transformMesh } from '#pipeline/mesh.ts';
import { cube } from '#pipeline/models/cube.ts';
import { project } from '#pipeline/pinhole.ts';
import { rotationX, rotationXYZ, rotationY, rotationZ } from '#pipeline/rotation.ts';
import { at, scale, type Vec3 } from '#pipeline/vector.ts';
import { AXES, pathOf, sweep, turnMatrix, UNIT } from './turns.ts';

const model = cube();
/** The traced vertex. */
const P = 1;
const ENTRIES = ['\\x', '\\y', '\\z'];

/** The article's camera, with y up. */
const seen = (vertex: Vec3): Vec3 => [...project(vertex, 256, 4), 0];

export const threeTurns = cell({
  title: 'Three turns, one after another',
  inputs: {
    stage: stages('z', { start: 'Start', x: 'About x', y: 'About y', z: 'About z' }),
    angleX: turn(30, { label: 'about x', symbol: '\\ang_{\\x}', tone: 'x' }),
    angleY: turn(45, { label: 'about y', symbol: '\\ang_{\\y}', tone: 'y' }),
    angleZ: turn(60, { label: 'about z', symbol: '\\ang_{\\z}', tone: 'z' }),
  },
  compute: ({ angleX, angleY, angleZ }) => {
    const [Rx, Ry, Rz] = [rotationX(angleX), rotationY(angleY), rotationZ(angleZ)];
    const start = at(model.vertices, P);
    const afterX = transform(Rx, start);
    const afterY = transform(Ry, afterX);
    return {
      steps: [Rx, Ry, Rz],
      trail: [start, afterX, afterY, transform(Rz, afterY)],
      backwards: transform(inOrder(Rz, Ry, Rx), start),
    };
  },
  equation: ({ stage: { name, index }, steps, trail }, { angleX, angleY, angleZ }) => {
    const nameAt = (stop: number): string => (stop ? `\\text{after }R_{\\${at(AXES, stop - 1)}}` : 'p');
    const now = vector(at(trail, index), { name: nameAt(index), part: 'p' });
    if (name === 'start') return [[now]];
    return [
      equals(
        product(
          turnMatrix(at(steps, index - 1), name, at([angleX, angleY, angleZ], index - 1)),
          vector(at(trail, index - 1), { name: nameAt(index - 1), entries: ENTRIES }),
        ),
        now,
      ),
    ];
  },
  figure: ({ stage, angleX, angleY, angleZ, trail }) => {
    // The angles grow between stages, so every vertex keeps to its arc.
    const angles: Vec3 = [
      angleX * progress(stage, 1),
      angleY * progress(stage, 2),
      angleZ * progress(stage, 3),
    ];
    const turned = transformMesh(rotationXYZ(...angles), model);
    const corner = at(turned.vertices, P);
    return [
      space(
        {
          title: 'From outside',
          description: 'A cube on fixed axes. One vertex leaves a trail of arcs: about x, then y, then z.',
          size: [5.2, 4.4],
          centre: [0.2, 0.25, 0],
          orbit: [22, 14],
        },
        [
          axes([2.3, 2.15, 5.4]),
          stage.name !== 'start' &&
            line([scale(UNIT[stage.name], -2.1), scale(UNIT[stage.name], 2.05)], {
              color: stage.name,
              width: 2,
            }),
          wireframe(turned, { color: 'guide', width: 1, backdrop: true }),
          solid(turned, { alpha: 0.25, outline: { color: 'muted', width: 1.25, backdrop: true } }),
          AXES.map((name, index) => {
            const [from, angle] = [at(trail, index), at(angles, index)];
            return (
              angle !== 0 && [
                sweep(from, name, angle, { color: name, width: 3, arrow: false }),
                dot(from, { color: 'muted', radius: 3 }),
                label(at(pathOf(from, name, angle / 2).toReversed(), 0), `$R_${name}$`, {
                  color: name,
                  side: index ? 'above' : 'right',
                }),
              ]
            );
          }),
          legs(corner, 'p'),
          marker(corner, '$p$', { part: 'p', side: 'above-left' }),
        ],
      ),
      flat(
        { title: 'What the eye sees', description: 'The turned cube, in perspective.', size: [290, 320] },
        [
          pictureFrame([135, 135]),
          solid(mapVertices(turned, seen)),
          marker(seen(corner), '$p$', { part: 'p', side: 'above-left' }),
        ],
      ),
    ];
  },
  note: ({ stage, trail }) =>
    `The vertex so far: ${trail
      .slice(0, stage.index + 1)
      .map((stop) => formatPoint(stop).replaceAll(' ', '\u00a0'))
      .join(' → ')}`,
  source: ['rotation#rotationXYZ', 'mesh#transformMesh'],
});
