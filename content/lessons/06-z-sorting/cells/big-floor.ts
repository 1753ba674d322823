import { format } from '#equation/format.ts';
import { math, num } from '#equation/terms.ts';
import { axis, marker, rectangle, X } from '#figure/guides.ts';
import { face, handle, label, line } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, choice } from '#notebook/inputs.ts';
import { merge, sheet } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { box } from '#pipeline/models/cube.ts';
import { backToFront, farthestZ, meanZ, nearestZ } from '#pipeline/sort.ts';
import { at, type Vec2 } from '#pipeline/vector.ts';
import { facesOf, inPerspective, meanOf, overCorners, paint } from './faces.ts';
import { judge, tally, type Window } from './wrong-pixels.ts';

const LEVEL = -2;
const FLOOR = sheet(
  rectangle([-4, 2], [4, 8]).map(([x, z]) => [x, LEVEL, z]),
  paints.sand,
);
/** Lines along the floor, to show how it recedes. */
const BOARDS = [-3, -2, -1, 0, 1, 2, 3].map((x) =>
  line(
    [2, 8].map((z) => inPerspective([x, LEVEL, z])),
    { color: [226, 192, 140], width: 1 },
  ),
);
/** The box's front, right and top. The eye never sees the other three. */
const SEEN = [0, 1, 4];
const KEYS = { mean: meanZ, nearest: nearestZ, farthest: farthestZ };
const WINDOW: Window = { centre: [-0.17, -0.43], size: [0.9, 0.76] };

export const bigFloor = cell({
  title: 'A small box on a big floor',
  inputs: {
    distance: bounded(6, { min: 4, max: 7, label: 'distance', symbol: '\\d', tone: 'distance' }),
    key: choice('mean', 'Key', { mean: 'Mean', nearest: 'Nearest', farthest: 'Farthest' }),
    place: choice('on', 'The box is', { on: 'On the floor', under: 'Under it' }),
  },
  compute: ({ distance, key, place }) => {
    const base = place === 'on' ? LEVEL : LEVEL - 1.15;
    const whole = box([-2.2, base, distance], [-0.7, base + 1, distance + 1]);
    const mesh = merge(FLOOR, { ...whole, faces: SEEN.map((index) => at(whole.faces, index)) });
    const faces = facesOf(mesh);
    const order = backToFront(faces, KEYS[key]);
    return { base, mesh, faces, order, keys: faces.map(KEYS[key]), ...judge(mesh, order, WINDOW) };
  },
  equation: ({ key, faces, keys, wrong }, { distance }) => [
    [
      math`\text{floor}`,
      ...overCorners(
        key === 'mean' ? meanOf(4) : [key === 'nearest' ? '\\min(' : '\\max(', ',', ')'],
        at(faces, 0),
        num(at(keys, 0), { part: 'floor' }),
      ),
    ],
    [math`\text{front of the box}`, '=', distance],
    tally(wrong),
  ],
  figure: ({ distance, base, mesh, faces, order, keys, hatching }) => {
    const floorKey: Vec2 = [at(keys, 0), LEVEL];
    const front: Vec2 = [distance, base + 0.5];
    return [
      flat(
        {
          title: 'From the side',
          description:
            'The eye, a long floor and a box, with the key of the floor and of the front of the box.',
          size: [9.6, 6],
          centre: [4.2, -1.45],
        },
        [
          axis('z', 'z', [0, 0], [8.5, 0]),
          line([[0, 0], front], { dashed: true, width: 1, color: 'muted' }),
          marker([0, 0], 'eye', { side: 'above' }),
          face(rectangle([2, LEVEL - 0.1], [8, LEVEL]), paints.sand),
          face(rectangle([distance, base], [distance + 1, base + 1]), paints.sky),
          line(
            [
              [distance, base],
              [distance, base + 1],
            ],
            { color: paints.coral, width: 4 },
          ),
          [floorKey, front].map((point) =>
            line([point, [point[0], 0]], { color: 'z', dashed: true, width: 1, backdrop: true }),
          ),
          marker(floorKey, `floor ${format(floorKey[0])}`, { color: 'z', part: 'floor', side: 'below' }),
          label([distance, 0], `box ${format(distance)}`, { color: 'distance', side: 'above' }),
          handle(front, { name: 'the box', color: 'distance', along: [X], move: ([z]) => ({ distance: z }) }),
        ],
      ),
      flat(
        { title: 'What the eye sees', description: 'The sorted faces. Wrong pixels are hatched.', ...WINDOW },
        [
          order.map((index) => [paint(mesh, [index], inPerspective), index === 0 && BOARDS]),
          hatching,
          faces
            .slice(1)
            .map((corners) =>
              line(corners.map(inPerspective), { closed: true, color: 'edge', width: 1, alpha: 0.25 }),
            ),
        ],
      ),
    ];
  },
  note: ({ order, wrong, place }) =>
    `Painted in the order ${order.map((index) => at(['floor', 'front', 'side', 'top'], index)).join(', ')}. ${
      wrong === 0
        ? 'Every pixel is right.'
        : place === 'on'
          ? 'The floor covers the box.'
          : 'The box shows through.'
    }`,
  source: ['sort#meanZ', 'sort#nearestZ', 'sort#farthestZ', 'sort#backToFront'],
});
