import { format } from '#equation/format.ts';
import { drags, math, num } from '#equation/terms.ts';
import { marker, measure, rectangle } from '#figure/guides.ts';
import { dot, face, handle, label, line, polygon, type Items } from '#figure/items.ts';
import { wireframe } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, choice } from '#notebook/inputs.ts';
import { toDegrees } from '#pipeline/angle.ts';
import { cornersOf, mapVertices, normalOf, type Face, type Rgb } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { cube } from '#pipeline/models/cube.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { at, eachCoordinate, normalize, type Vec2, type Vec3 } from '#pipeline/vector.ts';

/** The pentagon that is folded over the top front edge of the cube. */
const TRACED = 7;

/** A pentagon's two pieces, either side of the cube's edge: the end of one roof and the side of the next. */
function piecesOf({ corners, color }: Face): Face[] {
  const first = corners.findIndex((index, place) => index < 8 && at(corners, (place + 2) % 5) < 8);
  return [
    [0, 1, 2],
    [2, 3, 4, 0],
  ].map((steps) => ({
    corners: steps.map((step) => at(corners, (first + step) % 5)),
    color,
  }));
}

/** Darker the more a piece is turned from the light, so that a fold shows. */
function shaded(color: Rgb, points: readonly Vec3[]): Rgb {
  const [x, y, z] = normalize(normalOf(points));
  return eachCoordinate(color, (channel) =>
    Math.round(channel * Math.min(1, 0.84 + 0.1 * x + 0.2 * y - 0.02 * z)),
  );
}

export const golden = cell({
  title: 'A roof on every face',
  inputs: {
    ratio: bounded(1.5, { min: 1.4, max: 1.8, step: 0.002, label: 'ratio', symbol: '\\tone{amount}{r}' }),
    show: choice('six', 'Show', { one: 'One roof', six: 'Six roofs', rectangles: 'Rectangles' }),
  },
  compute: ({ ratio }) => {
    const b = 1 / ratio;
    const h = Math.sqrt(4 * b * b - 1 - (1 - b) ** 2);
    const model = mapVertices(dodecahedron(), (vertex, index) =>
      index < 8
        ? vertex
        : eachCoordinate(vertex, (value) => Math.sign(value) * (Math.abs(value) > 1 ? 1 + h : b)),
    );
    const lower = (1 - b) / h;
    return { b, h, lower, model, fold: toDegrees(Math.atan(h) - Math.atan(lower)) };
  },
  equation: ({ b, h, lower }, { ratio }) => [
    [math`b = 1/${ratio}`, '=', num(b, { decimals: 3, part: 'ridge' })],
    [math`\text{upper slope } h/1`, '=', num(h, { ...drags(ratio), tone: 'y', decimals: 3, part: 'upper' })],
    [math`\text{lower slope } (1-b)/h`, '=', num(lower, { tone: 'z', decimals: 3, part: 'lower' })],
  ],
  figure: ({ model: { vertices, faces }, show, b, h, fold }) => {
    const outline = { color: 'edge', width: 1.25, behind: 'hidden' } as const;
    const pick = (corners: number[]): Vec3[] => corners.map((index) => at(vertices, index));
    const scenes: Record<typeof show, () => Items> = {
      one: () => [
        wireframe(cube(), { color: 'muted' }),
        faces
          .flatMap(piecesOf)
          .filter(({ corners }) => corners.includes(12) || corners.includes(14))
          .map((piece) => face(cornersOf(piece, vertices), piece.color)),
        label([0, 1 + h, 0], 'ridge, $2b$', { side: 'above' }),
        label([0, -1, -1], '$2$', { side: 'below' }),
        label([(1 + b) / 2, 1 + h / 2, 0.5], 'rafter'),
        marker([1, 1, 1], '(1, 1, 1)', { side: 'right' }),
      ],
      six: () =>
        faces.map((each, index) => {
          const pieces = piecesOf(each).map((piece) => cornersOf(piece, vertices));
          const [start, , end] = at(pieces, 0);
          return [
            pieces.map((points) => polygon(points, { fill: shaded(each.color, points), oneSided: true })),
            start && end && line([start, end], { ...outline, width: 0.75, dashed: true }),
            line(cornersOf(each, vertices), { ...outline, closed: true, width: index === TRACED ? 3 : 1.25 }),
          ];
        }),
      rectangles: () => [
        wireframe({ vertices, faces }, { color: 'guide', width: 1, behind: 'hidden' }),
        wireframe(cube(), { color: 'ink', width: 1.5, behind: 'hidden' }),
        [paints.coral, paints.sky, paints.gold].map((color, index) =>
          face(pick([0, 1, 3, 2].map((corner) => 8 + 4 * index + corner)), color),
        ),
        vertices.map((vertex) => dot(vertex, { radius: 3.5 })),
      ],
    };
    const [ridge, hinge, tip]: [Vec2, Vec2, Vec2] = [
      [0, 1 + h],
      [-1, 1],
      [-1 - h, b],
    ];
    const guide = { color: 'muted', width: 1 } as const;
    return [
      space(
        {
          title: 'From outside',
          description:
            'A cube with a roof on each face. Across each edge of the cube, two pieces of roof make a pentagon.',
          size: [4.8, 4.3],
          centre: [0, 0.1, 0],
          orbit: [32, 20],
        },
        [scenes[show](), line(pick([12, 14]), { ...outline, part: 'ridge' })],
      ),
      flat(
        {
          title: 'The top front pentagon, edge on',
          description:
            'Two slopes meet at an edge of the cube. They make one straight line only at the golden ratio.',
          size: [2.9, 2.35],
          centre: [-0.9, 1.15],
        },
        [
          polygon(rectangle([-1, -1], [3, 1]), { fill: 'guide', alpha: 0.18 }),
          label([-0.35, 0.3], 'cube', { color: 'muted', pinned: 'middle' }),
          polygon([hinge, ridge, [1, 1]], { fill: paints.rose, alpha: 0.2 }),
          polygon([hinge, tip, [-1 - h, -b], [-1, -1]], { fill: paints.rose, alpha: 0.2 }),
          line([hinge, [-2.2, 1 - 1.2 * h]], { color: 'y', width: 1, dashed: true, backdrop: true }),
          line([[0, 1], hinge, [-1, b]], guide),
          label([-0.35, 0.87], '$1$', { color: 'muted', pinned: 'middle' }),
          measure([0, 1], ridge, '$h$', { ...guide, side: 'right' }),
          measure(tip, [-1, b], '$h$', guide),
          label([-0.96, (1 + b) / 2], '$1−b$', { color: 'muted', pinned: 'start' }),
          line([hinge, ridge], { color: 'y', width: 4, part: 'upper' }),
          line([hinge, tip], { color: 'z', width: 4, part: 'lower' }),
          [ridge, hinge, tip].map((each) => dot(each)),
          label(hinge, Math.abs(fold) < 0.5 ? 'flat' : `folded ${format(Math.abs(fold), 0)}°`, {
            side: 'above-left',
            size: 15,
          }),
          handle(ridge, {
            name: 'the ridge',
            along: [[0, 1, 0]],
            // The equation for h, solved for 1 / b.
            move: ([, y]) => ({ ratio: 3 / (Math.sqrt(7 + 3 * Math.max(0, y - 1) ** 2) - 1) }),
          }),
        ],
      ),
    ];
  },
  note: ({ fold }) =>
    Math.abs(fold) < 0.5
      ? 'The slopes agree. All twelve pentagons are flat: this is the dodecahedron.'
      : fold > 0
        ? 'The roofs are too high, so each pentagon has a valley across it. Raise the ratio.'
        : 'The roofs are too low, so the edges of the cube stick out. Lower the ratio.',
  source: ['models/dodecahedron#dodecahedron'],
});
