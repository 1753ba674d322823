import { format, hasValue } from '#equation/format.ts';
import { math, num, worked } from '#equation/terms.ts';
import { axis, marker, measure, rectangle } from '#figure/guides.ts';
import { face, handle, inSpace, label, line, polygon } from '#figure/items.ts';
import { pictureFrame } from '#figure/solids.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded } from '#notebook/inputs.ts';
import { edgesOf } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { cube } from '#pipeline/models/cube.ts';
import { project } from '#pipeline/pinhole.ts';
import { at, mix, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { sideOn, upright } from './drawing.ts';

const FOCAL = 1;
/** Half the width and height of the picture. */
const HALF = 1;
/** The corner that is pulled out of the cube: top right, at the front. */
const PULLED = 1;
const model = cube();
const ends = (edge: readonly number[]): Vec3[] =>
  edge.filter((index) => index !== PULLED).map((index) => at(model.vertices, index));
const edges = edgesOf(model).map(ends);
const stillEdges = edges.filter((edge) => edge.length === 2);
const neighbours = edges.filter((edge) => edge.length === 1).flat();

export const pastTheEye = cell({
  title: 'A corner pushed past the eye',
  inputs: {
    z: bounded(-1.7, {
      min: -6,
      max: -1,
      step: 0.05,
      speed: 0.8,
      label: 'the corner',
      symbol: '\\z',
      tone: 'z',
    }),
    distance: bounded(3, {
      min: 2.5,
      max: 4,
      step: 0.05,
      label: 'distance',
      symbol: '\\d',
      tone: 'distance',
    }),
  },
  compute: ({ z, distance }) => {
    const corner: Vec3 = [1, 1, z];
    return { corner, depth: distance + z, image: project(corner, FOCAL, distance) };
  },
  equation: ({ corner, depth, image }, { z, distance }) => {
    const divisor = num(depth, { symbol: '\\d + \\z', part: 'depth' });
    const [f, y] = [
      num(FOCAL, { symbol: '\\f', tone: 'focal' }),
      num(corner[1], { symbol: '\\y', tone: 'y' }),
    ];
    return [
      worked(math`${distance} + ${z}`, divisor),
      [
        math`\y'`,
        '=',
        ...worked(math`\frac{${f} \cdot ${y}}{${divisor}}`, num(image[1], { tone: 'y', part: 'image' })),
      ],
    ];
  },
  figure: ({ corner, depth, image, distance, z }) => {
    const seen = (vertex: Vec3): Vec2 => project(vertex, FOCAL, distance);
    const [eye, plane] = [inSpace([-distance, 0]), FOCAL - distance];
    const crossing: Vec2 = [plane, image[1]];
    const color = depth < 0 ? 'wrong' : 'ink';
    /** The last of an edge that is still in front of the eye. */
    const cut = (from: Vec3): Vec3 => mix(from, corner, (from[2] + distance - 0.05) / (from[2] - z));
    return [
      flat(
        {
          title: 'From the side',
          description:
            'One corner of a cube is pulled toward the eye. A line through the two meets the picture plane.',
          size: [8.2, 5.4],
          centre: [-2.3, 0],
        },
        [
          polygon(rectangle([-20, -20], [-distance, 20]), { fill: 'guide', alpha: 0.12 }),
          label([-distance - 0.15, -2.45], 'behind the eye', { color: 'muted', pinned: 'end' }),
          axis('z', 'z', [-20, 0], [1.45, 0]),
          face(rectangle([-1, -1], [1, 1]), paints.sand),
          face([sideOn(corner), [-1, 1], [-1, -1]], paints.gold, { alpha: 0.35, outline: { width: 1.25 } }),
          upright(plane, 20, { color: 'focal', width: 1, dashed: true }),
          upright(plane, HALF, { color: 'focal', width: 3 }),
          label([plane, -2.45], 'picture plane', { color: 'focal', side: 'right' }),
          line([sideOn(corner), [z, -1.5]], { color: 'guide', width: 1, dashed: true, backdrop: true }),
          measure([-distance, -1.5], [z, -1.5], `$d$ + $z$ = ${format(depth)}`, {
            color,
            tick: [0, 0.08],
            part: 'depth',
          }),
          hasValue(image[1])
            ? line([sideOn(corner), eye, crossing], { color, dashed: depth < 0 })
            : upright(-distance, 20, {}),
          marker(eye, 'eye', { side: 'below-left' }),
          marker(crossing, '$p′$', { color, part: 'image', side: 'left' }),
          marker(sideOn(corner), '$p$', { side: 'above' }),
          handle(sideOn(corner), {
            name: 'the corner',
            color: 'z',
            along: [[1, 0, 0]],
            move: ([to]) => ({ z: to }),
          }),
        ],
      ),
      flat(
        {
          title: 'The picture, and beyond it',
          description:
            'The cube as a wireframe, with three of its edges joined to the image of the pulled corner.',
          size: [2.8, 2.8],
        },
        [
          pictureFrame([HALF, HALF]),
          stillEdges.map((edge) => line(edge.map(seen), { color: 'muted' })),
          neighbours.map((from) => [
            depth <= 0 && line([from, cut(from)].map(seen), { dashed: true, color: 'muted', width: 1 }),
            line([seen(from), image], { color, width: 2 }),
          ]),
          marker(image, '$p′$', { color, part: 'image', side: depth < 0 ? 'below-left' : 'above-right' }),
        ],
      ),
    ];
  },
  note: ({ depth, image: [, height] }) => {
    if (!hasValue(height)) return 'The corner is level with the eye, and its ray never meets the plane.';
    if (depth < 0)
      return `The corner is ${format(-depth)} behind the eye and above it, yet it is drawn below.`;
    return `The corner is ${format(depth)} in front of the eye, and its image is ${height > HALF ? 'outside' : 'inside'} the picture.`;
  },
  source: ['pinhole#project'],
});
