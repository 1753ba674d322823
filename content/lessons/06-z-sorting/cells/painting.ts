import { math, num } from '#equation/terms.ts';
import { axis, marker, ORIGIN, rectangle } from '#figure/guides.ts';
import { label, line, polygon } from '#figure/items.ts';
import { solid, wireframe } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { choice, count } from '#notebook/inputs.ts';
import { mapVertices } from '#pipeline/mesh.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { rotationXYZ } from '#pipeline/rotation.ts';
import { backToFront, meanZ } from '#pipeline/sort.ts';
import { at, mean, type Vec3 } from '#pipeline/vector.ts';
import { facesOf, inPerspective, inView, meanOf, overCorners, paint } from './faces.ts';

/** The article's turns about x and y, in radians a tick. Both come round together after 1257 ticks. */
const SPIN = [0.02, 0.015] as const;

export const painting = cell({
  title: 'One face at a time',
  inputs: {
    n: count(10, { min: 1, max: 12, label: 'faces', symbol: '\\tone{amount}{n}', speed: 2 }),
    tick: count(37, {
      min: 0,
      max: 1257,
      label: 'time',
      symbol: '\\tone{angle}{T}',
      tone: 'angle',
      speed: 30,
    }),
    first: choice('far', 'Start with', { far: 'Farthest', near: 'Nearest' }),
  },
  compute: ({ n, tick, first }) => {
    const mesh = inView(dodecahedron(), rotationXYZ(SPIN[0] * tick, SPIN[1] * tick, 0));
    const faces = facesOf(mesh);
    const sorted = backToFront(faces);
    const order = (first === 'far' ? sorted : sorted.toReversed()).slice(0, n);
    const index = at(order, order.length - 1);
    const latest = at(faces, index);
    return { mesh, order, index, latest, depth: meanZ(latest) };
  },
  equation: ({ index, latest, depth }, { n }) => [
    [math`\text{step}\;${n}\;\text{paints face}\;${num(index, { decimals: 0, part: 'face' })}`],
    [math`\overline\z`, ...overCorners(meanOf(5), latest, num(depth, { part: 'depth' }))],
  ],
  figure: ({ mesh, order, index, latest, depth }) => {
    const outline = { closed: true, width: 3, part: 'face' } as const;
    const slice = rectangle([-1.85, -1.85], [1.85, 1.85]).map((corner): Vec3 => [...corner, depth]);
    return [
      space(
        {
          title: 'From outside',
          description: 'The faces of a dodecahedron that are painted so far, and the depth reached.',
          size: [7.2, 5.3],
          centre: [0, 0.1, 3],
          orbit: [66, 12],
        },
        [
          axis('z', 'z', ORIGIN, [0, 0, 6.7]),
          marker(ORIGIN, 'eye', { side: 'above' }),
          wireframe(mesh, { color: 'guide', width: 1, behind: 'hidden' }),
          solid({ ...mesh, faces: order.map((each) => at(mesh.faces, each)) }, { oneSided: false }),
          polygon(slice, { fill: 'z', alpha: 0.06, outline: { color: 'z', width: 1 }, part: 'depth' }),
          label(at(slice, 1), 'depth reached', { color: 'z', side: 'above' }),
          line(latest, outline),
        ],
      ),
      flat(
        {
          title: 'What the eye sees',
          description: 'The painted faces, each over the ones before. The latest has a heavy outline.',
          size: [1.04, 1.04],
        },
        [
          wireframe(
            mapVertices(mesh, (vertex) => [...inPerspective(vertex), 0]),
            { color: 'guide', width: 1 },
          ),
          paint(mesh, order, inPerspective),
          line(latest.map(inPerspective), outline),
          label(inPerspective(mean(latest)), `${index}`, { color: 'edge', pinned: 'middle', size: 15 }),
        ],
      ),
    ];
  },
  note: ({ first }) =>
    first === 'far'
      ? 'The work moves toward the eye, so each new face may cover what is already there.'
      : 'The work moves away from the eye, so faces that should be hidden land on top.',
  source: ['sort#backToFront'],
});
