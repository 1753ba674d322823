import { format } from '#equation/format.ts';
import { math, num, worked } from '#equation/terms.ts';
import { arc, axis, marker, measure, ORIGIN } from '#figure/guides.ts';
import { handle, label, line, polygon } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, point } from '#notebook/inputs.ts';
import { project } from '#pipeline/pinhole.ts';
import type { Vec2 } from '#pipeline/vector.ts';
import { sideOn } from './drawing.ts';

export const similarTriangles = cell({
  title: 'Two triangles, one shape',
  inputs: {
    p: point([0, 1.8, 4.5], 'The top of the post', {
      y: { min: 0, max: 2, label: 'height' },
      z: { min: 2, max: 6, label: 'depth' },
    }),
    focal: bounded(1.5, { min: 0.5, max: 2, label: 'focal length', symbol: '\\f', tone: 'focal' }),
  },
  compute: ({ p, focal }) => {
    const [, height] = project(p, focal, 0);
    return { height, bigSlope: p[1] / p[2], smallSlope: height / focal };
  },
  equation: ({ height, bigSlope, smallSlope }, { 'p.y': y, 'p.z': z, focal }) => {
    const image = num(height, { symbol: "\\y'", tone: 'y', part: 'image' });
    return [
      worked(math`\frac{${y}}{${z}}`, num(bigSlope, { decimals: 3, part: 'big' })),
      worked(math`\frac{${image}}{${focal}}`, num(smallSlope, { decimals: 3, part: 'small' })),
    ];
  },
  figure: ({ p, focal, height }) => {
    const [, y, z] = p;
    const [top, foot, image, middle]: [Vec2, Vec2, Vec2, Vec2] = [
      sideOn(p),
      [z, 0],
      [focal, height],
      [focal, 0],
    ];
    const tick: Vec2 = [0, 0.05];
    return [
      flat(
        {
          title: 'From the side',
          description:
            'A ray runs from the top of a post to the eye. It makes a big triangle with the post, and a small one of the same shape with the picture plane.',
          size: [7.5, 4.2],
          centre: [3, 0.6],
        },
        [
          polygon([ORIGIN, foot, top], { fill: 'z', alpha: 0.09, part: 'big' }),
          polygon([ORIGIN, middle, image], { fill: 'focal', alpha: 0.25, part: 'small' }),
          axis('z', 'z', ORIGIN, [6.35, 0]),
          line(
            [
              [focal, -0.15],
              [focal, 2.15],
            ],
            { color: 'focal' },
          ),
          label([focal, 2.15], 'picture plane', { color: 'focal', side: 'above' }),
          line(arc(ORIGIN, 0.45, 0, Math.atan2(y, z)), { color: 'angle' }),
          line([ORIGIN, top]),
          measure(foot, top, '$y$', { color: 'y', width: 4, side: 'right' }),
          measure(middle, image, '$y′$', { color: 'y', width: 4, side: 'right', part: 'image' }),
          measure([0, -0.3], [focal, -0.3], '$f$', { color: 'focal', tick }),
          measure([0, -0.95], [z, -0.95], '$z$', { color: 'z', tick }),
          marker(ORIGIN, 'eye', { side: 'left' }),
          marker(image, '$p′$', { side: 'above-left' }),
          marker(top, '$p$'),
          handle(top, { name: 'the top of the post', move: ([depth, up]) => ({ p: [0, up, depth] }) }),
          handle([focal, -0.3], {
            name: 'the picture plane',
            color: 'focal',
            along: [[1, 0, 0]],
            move: ([to]) => ({ focal: to }),
          }),
        ],
      ),
    ];
  },
  note: ({ p, focal, height }) =>
    `The small triangle is the big one times ${format(focal / p[2], 3)}, so a post ${format(p[1])} tall is drawn ${format(height)} tall.`,
  source: ['pinhole#project'],
  unchanged: { focal: ['big', 'small'] },
});
