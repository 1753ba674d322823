import { format } from '#equation/format.ts';
import { figures, math, num } from '#equation/terms.ts';
import { axis, rectangle } from '#figure/guides.ts';
import { dot, face, label, line, polygon } from '#figure/items.ts';
import { wireframe } from '#figure/solids.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { tilt, turn } from '#notebook/inputs.ts';
import { inOrder } from '#pipeline/matrix.ts';
import { mapVertices } from '#pipeline/mesh.ts';
import { cube } from '#pipeline/models/cube.ts';
import { rotationX, rotationY } from '#pipeline/rotation.ts';
import { backToFront, meanZ } from '#pipeline/sort.ts';
import { at, mean, type Vec3 } from '#pipeline/vector.ts';
import { facesOf, inView, meanOf, overCorners } from './faces.ts';

const NAMES = ['front', 'right', 'back', 'left', 'top', 'bottom'];
/** The height of the ruler under the cube. */
const RULER = -1.95;
const sideOn = ([, y, z]: Vec3): Vec3 => [z, y, 0];

export const meanDepth = cell({
  title: 'One depth for each face',
  inputs: {
    angle: turn(35),
    tip: tilt(20, { min: -90, max: 90, label: 'tip', symbol: '\\tone{angle}{\\varphi}' }),
  },
  compute: ({ angle, tip }) => {
    const mesh = inView(cube(), inOrder(rotationY(angle), rotationX(-tip)));
    const faces = facesOf(mesh);
    return { mesh, faces, depths: faces.map(meanZ), order: backToFront(faces) };
  },
  equation: ({ faces, depths }, { angle, tip }) => [
    [math`\ang = ${figures(angle)}, \quad \tone{angle}{\varphi} = ${figures(tip)}`],
    [
      math`\overline\z_\text{front}`,
      ...overCorners(meanOf(4), at(faces, 0), num(at(depths, 0), { part: 'front' })),
    ],
  ],
  figure: ({ mesh, faces, depths, order }) => [
    flat(
      {
        title: 'From the side',
        description: 'A cube. A line drops from the middle of each face to its mean z on a ruler.',
        size: [5.8, 4.3],
        centre: [3.55, -0.3],
      },
      [
        axis('z', 'z', [0.9, RULER], [6.1, RULER]),
        [1, 2, 3, 4, 5].map((z) => [
          dot([z, RULER], { color: 'z', radius: 1.5 }),
          label([z, RULER - 0.27], `${z}`, { color: 'z', pinned: 'middle' }),
        ]),
        line(
          [
            [1.9, 0],
            [0.9, 0],
          ],
          { arrow: true, color: 'muted' },
        ),
        label([1.4, 0], 'to the eye', { color: 'muted', side: 'above' }),
        polygon(at(faces, 0).map(sideOn), {
          fill: at(mesh.faces, 0).color,
          alpha: 0.3,
          outline: { color: at(mesh.faces, 0).color, width: 2.5 },
          part: 'front',
        }),
        wireframe(mapVertices(mesh, sideOn), { color: 'guide', width: 1, backdrop: true }),
        at(faces, 0).map((corner) => dot(sideOn(corner), { color: 'z', radius: 3 })),
        order.map((index) => {
          const { color } = at(mesh.faces, index);
          const middle = sideOn(mean(at(faces, index)));
          const foot = [at(depths, index), RULER] as const;
          return [
            line([middle, foot], { color, dashed: true, backdrop: true }),
            dot(foot, { color, radius: 5 }),
            label(middle, at(NAMES, index), { side: 'above' }),
            dot(middle, { color, radius: 6 }),
          ];
        }),
      ],
    ),
    flat(
      {
        title: 'Sorted, farthest first',
        description: `The faces by falling mean z: ${order.map((index) => at(NAMES, index)).join(', ')}.`,
        size: [7.4, 6.8],
        centre: [2.7, -2.5],
      },
      order.map((index, place) => {
        const depth = at(depths, index);
        return [
          face(rectangle([0, -place - 0.38], [depth, -place + 0.38]), at(mesh.faces, index).color, {
            part: at(NAMES, index),
          }),
          label([-0.5, -place], `${place + 1}`, { color: 'muted', pinned: 'middle' }),
          label([0.2, -place], at(NAMES, index), { color: 'edge', pinned: 'start' }),
          label([depth + 0.15, -place], format(depth), { color: 'z', pinned: 'start' }),
        ];
      }),
    ),
  ],
  source: ['sort#meanZ', 'sort#backToFront'],
});
