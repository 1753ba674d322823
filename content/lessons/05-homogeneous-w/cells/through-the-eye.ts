import { format, formatPoint, hasValue } from '#equation/format.ts';
import { drags, math, num, worked } from '#equation/terms.ts';
import { axis, marker, ORIGIN, rectangle } from '#figure/guides.ts';
import { dot, face, handle, label, line, polygon } from '#figure/items.ts';
import { pictureFrame } from '#figure/solids.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, choice, tilt } from '#notebook/inputs.ts';
import { TRIANGLE_FOCAL as FOCAL, triangleSteps } from '#pipeline/articles.ts';
import { clipPolygon } from '#pipeline/clip.ts';
import { asPoint, divideByW } from '#pipeline/homogeneous.ts';
import { inOrder, transform } from '#pipeline/matrix.ts';
import { paints } from '#pipeline/models/colors.ts';
import { triangle } from '#pipeline/models/triangle.ts';
import { at, type Vec2, type Vec3, type Vec4 } from '#pipeline/vector.ts';
import { NAMES, WINDOW } from './article.ts';

/** The traced corner. */
const C = 2;
/** The near plane is where w has this value. */
const NEAR = 0.08;

const fromTheSide = ([, y, z]: Vec3 | Vec4): Vec2 => [z, y];
const onPlane = (clip: Vec4): Vec2 => {
  const [x, y] = divideByW(clip);
  return [x, y];
};

export const throughTheEye = cell({
  title: 'The track bar, taken to the eye',
  inputs: {
    viewZ: bounded(235, {
      min: 30,
      max: 400,
      step: 0.5,
      label: 'track bar',
      symbol: '\\d',
      tone: 'distance',
    }),
    angle: tilt(60, { min: 0, max: 90, label: 'turn' }),
    method: choice('divide', 'Behind the eye', { divide: 'Divide anyway', cut: 'Cut first' }),
  },
  compute: ({ angle, viewZ, method }) => {
    const clipFromModel = inOrder(...triangleSteps(angle, viewZ));
    const corners = triangle.vertices.map((vertex) => transform(clipFromModel, asPoint(vertex)));
    const kept = method === 'cut' ? clipPolygon(corners, ([, , , w]) => w - NEAR) : corners;
    const clip = at(corners, C);
    return { corners, kept, clip, divided: onPlane(clip) };
  },
  equation: ({ clip: [, y, z, w], divided }, { viewZ, angle }) => {
    const depth = num(z, { symbol: '\\z', tone: 'z', decimals: 1, part: 'C' });
    const weight = num(w, { symbol: '\\w', tone: 'w', decimals: 3, part: 'C' });
    const swing = num(Number(viewZ.value) - z, { ...drags(angle, '125\\sin\\ang'), decimals: 1 });
    const focal = num(FOCAL, { symbol: '\\f', tone: 'focal' });
    return [
      [math`\z`, '=', ...worked(math`${viewZ} - ${swing}`, depth)],
      [math`\w`, '=', ...worked(math`\frac{${depth}}{${focal}}`, weight)],
      [
        math`\y'`,
        '=',
        ...worked(
          math`\frac{${num(y, { symbol: '\\y', tone: 'y' })}}{${weight}}`,
          num(divided[1], { tone: 'y', decimals: 1, part: 'image' }),
        ),
      ],
    ];
  },
  figure: ({ corners, kept, clip, divided, method, viewZ }) => {
    const [, , , w] = clip;
    const lost = method === 'cut' && w < NEAR;
    const color = w > 0 ? 'ink' : 'wrong';
    const image: Vec2 = [FOCAL, divided[1]];
    const faulty = method === 'divide' && w <= 0;
    return [
      flat(
        {
          title: 'From the side',
          description:
            'The triangle seen from the side, with a line through the eye and the corner C that meets the picture plane.',
          size: [1200, 940],
          centre: [130, 0],
        },
        [
          polygon(rectangle([-3000, -2000], [0, 2000]), { fill: 'guide', alpha: 0.12 }),
          label([-30, -400], '$w$ < 0: behind', { color: 'muted', pinned: 'end' }),
          axis('z', 'z', [-400, 0], [640, 0]),
          line(
            [
              [FOCAL, -2000],
              [FOCAL, 2000],
            ],
            { color: 'focal', width: 1, dashed: true },
          ),
          line(
            [
              [FOCAL, -WINDOW[1]],
              [FOCAL, WINDOW[1]],
            ],
            { color: 'focal', width: 3 },
          ),
          label([FOCAL, -WINDOW[1]], 'window', { color: 'focal', side: 'right' }),
          method === 'cut' && [
            line(
              [
                [NEAR * FOCAL, -2000],
                [NEAR * FOCAL, 2000],
              ],
              { color: 'w', width: 1 },
            ),
            label([NEAR * FOCAL, 400], 'near plane', { color: 'w', side: 'left' }),
            line(corners.map(fromTheSide), { closed: true, dashed: true, color: 'guide', width: 1 }),
          ],
          face(kept.map(fromTheSide), paints.gold),
          !lost && [
            line(
              hasValue(divided[1])
                ? [w > 0 ? [0, 0] : fromTheSide(clip), w > 1 ? fromTheSide(clip) : image]
                : [
                    [0, -2000],
                    [0, 2000],
                  ],
              { dashed: true, color },
            ),
            marker(image, '$C′$', { color, part: 'image', side: 'right' }),
          ],
          marker(ORIGIN, 'eye', { side: 'below-left' }),
          marker(fromTheSide(clip), '$C$', { part: 'C', side: 'above-left', hollow: lost }),
          dot([viewZ, -125], { color: 'distance', radius: 3 }),
          handle([viewZ, -125], {
            name: 'the triangle',
            color: 'distance',
            along: [[1, 0, 0]],
            move: ([z]) => ({ viewZ: z }),
          }),
        ],
      ),
      flat(
        {
          title: 'The window, and beyond it',
          description: 'The picture of the triangle, and the part of the plane around the window.',
          size: [940, 940],
        },
        [
          pictureFrame(WINDOW),
          // With no place for C there is no triangle, but A and B still have theirs.
          !hasValue(divided[1]) && line(corners.slice(0, C).map(onPlane)),
          face(kept.map(onPlane), paints.gold, faulty ? { outline: { color: 'wrong', width: 2 } } : {}),
          label([-WINDOW[0], -WINDOW[1]], 'window', { color: 'focal', side: 'below' }),
          corners.map(
            (corner, index) =>
              index !== C &&
              label(onPlane(corner), `$${at(NAMES, index)}′$`, { color: 'muted', side: 'right' }),
          ),
          !lost && marker(divided, '$C′$', { color, part: 'image', side: 'left' }),
        ],
      ),
    ];
  },
  note: ({ clip: [, , , w], divided, method, kept }) => {
    if (method === 'cut' && w < NEAR)
      return `C is cut off before the divide. What is left has ${kept.length} corners, all in front of the eye.`;
    if (!hasValue(divided[1]))
      return 'w is 0: C is level with the eye, and its ray never meets the picture plane.';
    return w > 0
      ? `w is ${format(w, 3)}: C is in front of the eye, and lands at ${formatPoint(divided, 0)}.`
      : `w is ${format(w, 3)}: C is behind the eye, yet the divide puts it at ${formatPoint(divided, 0)}, on the wrong side.`;
  },
  source: ['homogeneous#divideByW'],
});
