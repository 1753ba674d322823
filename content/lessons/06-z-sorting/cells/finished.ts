import { figures, math, num } from '#equation/terms.ts';
import { label, line } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { turn } from '#notebook/inputs.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { rotationXYZ } from '#pipeline/rotation.ts';
import { backToFront } from '#pipeline/sort.ts';
import { at, mean } from '#pipeline/vector.ts';
import { facesOf, inPerspective, inView, paint } from './faces.ts';

export const finished = cell({
  title: 'Twelve flat pentagons',
  inputs: { angle: turn(20) },
  compute: ({ angle }) => {
    const mesh = inView(dodecahedron(), rotationXYZ(0.3, angle, 0));
    const order = backToFront(facesOf(mesh));
    const last = at(order, 11);
    return { mesh, order, last, corners: at(facesOf(mesh), last) };
  },
  equation: ({ last }, { angle }) => [
    [
      math`\text{at }${figures(angle)}\text{, face }${num(last, { decimals: 0, part: 'face' })}\text{ is painted last}`,
    ],
  ],
  figure: ({ mesh, order, last, corners }) => [
    flat(
      { title: 'What the eye sees', description: 'The painted faces of a dodecahedron.', size: [1.4, 1.04] },
      [
        paint(mesh, order, inPerspective),
        line(corners.map(inPerspective), { closed: true, width: 3, part: 'face' }),
        label(inPerspective(mean(corners)), `${last}`, { color: 'edge', pinned: 'middle', size: 15 }),
      ],
    ),
  ],
  source: ['sort#backToFront'],
});
