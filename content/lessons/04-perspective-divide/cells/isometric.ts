import { format } from '#equation/format.ts';
import { drags, math, matrix, num } from '#equation/terms.ts';
import { arc, arrow, ORIGIN, rectangle, X, Y, Z } from '#figure/guides.ts';
import { face, label, line, polygon, type Items, type Position } from '#figure/items.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { tilt } from '#notebook/inputs.ts';
import { toDegrees } from '#pipeline/angle.ts';
import { inOrder, transform } from '#pipeline/matrix.ts';
import { paints } from '#pipeline/models/colors.ts';
import { projectParallel } from '#pipeline/pinhole.ts';
import { onCircle, rotationX, rotationY } from '#pipeline/rotation.ts';
import { add, at, length, type Vec2, type Vec3 } from '#pipeline/vector.ts';

const NAMES = ['x', 'y', 'z'] as const;
const SIDES = ['below-left', 'above', 'below-right'] as const;
const WALLS = [paints.sand, paints.sky, paints.sage];
/** The z of the picture plane. */
const PLANE = -3.4;

/** The corner of a room: a unit square between each pair of axes, and an arrow along each axis. */
function room(tips: readonly Vec3[], place: (point: Vec3) => Position, width: number): Items {
  return [
    tips.map((tip, index) => {
      const next = at(tips, (index + 1) % 3);
      return face([ORIGIN, tip, add(tip, next), next].map(place), at(WALLS, index), {
        alpha: 0.35,
        outline: { color: 'muted', width: 1 },
      });
    }),
    NAMES.map((name, index) =>
      arrow(place(ORIGIN), place(at(tips, index)), { color: name, width, part: `length.${name}` }),
    ),
  ];
}

/** An arc from each arrow to the next one round, with its size. */
function gaps(arrows: readonly Vec2[]): Items {
  const bearings = arrows
    .filter((each) => length(each) > 0.05)
    .map(([x, y]) => Math.atan2(y, x))
    .sort((a, b) => a - b);
  return bearings.map((from, index) => {
    const to = bearings[index + 1] ?? at(bearings, 0) + 2 * Math.PI;
    return (
      to - from > 0.5 && [
        line(arc(ORIGIN, 0.13, from + 0.2, to - 0.2), { color: 'angle' }),
        label(onCircle(0.34, (from + to) / 2), `${format(toDegrees(to - from), 0)}°`, { pinned: 'middle' }),
      ]
    );
  });
}

export const isometric = cell({
  title: 'Parallel rays, turned to isometric',
  inputs: {
    angle: tilt(125, { min: 90, max: 180, label: 'turn' }),
    tip: tilt(25, { min: 0, max: 50, step: 0.1, speed: 15, label: 'tip', symbol: '\\tone{angle}{\\varphi}' }),
  },
  compute: ({ angle, tip }) => {
    const R = inOrder(rotationY(angle), rotationX(-tip));
    const tips = [X, Y, Z].map((unit) => transform(R, unit));
    const images = tips.map((each) => projectParallel(each, 1));
    return { tips, images, lengths: images.map(length), tipDegrees: toDegrees(tip) };
  },
  equation: ({ images, lengths }, { angle, tip }) => {
    const [sin, cos] = ['\\sin', '\\cos'].map((name) => `${name}${tip.symbol}`);
    const entries = [
      [drags(angle, '\\cos\\ang'), '', drags(angle, '\\sin\\ang')],
      [drags(tip, `-\\sin\\ang${sin}`), drags(tip, cos), drags(tip, `\\cos\\ang${sin}`)],
    ];
    const rows = [0, 1].map((row) => images.map((image) => at(image, row)));
    return [
      [matrix(rows, { entries, name: '\\text{where }\\x, \\y, \\z\\text{ land}' })],
      NAMES.map((tone, index) => {
        const size = num(at(lengths, index), { tone, decimals: 3, part: `length.${tone}` });
        return math`${index > 0 ? '\\quad' : ''}\tone{${tone}}{\ell_${tone}} = ${size}`;
      }),
    ];
  },
  figure: ({ tips, images, lengths }) => {
    const onPlane = (point: Vec3): Vec3 => [...projectParallel(point, 1), PLANE];
    const frame = rectangle([-1.2, -1.2], [1.2, 1.2]).map(([x, y]): Vec3 => [x, y, PLANE + 0.01]);
    const names = (places: readonly Position[]): Items =>
      NAMES.map((name, index) =>
        label(at(places, index), `$${name}$`, { color: name, side: at(SIDES, index) }),
      );
    return [
      flat(
        {
          title: 'The picture',
          description:
            'The images of the three axes, the angles between them, and a circle through the tip of y.',
          size: [2.6, 2.3],
        },
        [
          line(arc(ORIGIN, at(lengths, 1)), { color: 'y', width: 1, dashed: true, backdrop: true }),
          room(tips, (point) => projectParallel(point, 1), 3),
          gaps(images),
          names(images),
        ],
      ),
      space(
        {
          title: 'From outside',
          description:
            'Three axes of length 1, and parallel rays that carry them straight on to the picture plane.',
          size: [4.6, 3.5],
          centre: [0, 0.1, -2],
          orbit: [42, 10],
          parallel: true,
        },
        [
          polygon(frame, { fill: 'focal', alpha: 0.08, outline: { color: 'focal', width: 1 } }),
          label(at(frame, 1), 'picture plane', { color: 'focal', side: 'above' }),
          [ORIGIN, ...tips].map((each) =>
            line([each, onPlane(each)], { color: 'distance', width: 1, dashed: true }),
          ),
          room(tips, (point) => point, 2.5),
          room(tips, onPlane, 1.5),
          names(tips),
        ],
      ),
    ];
  },
  note: ({ lengths }) => {
    const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
    return longest - shortest < 0.0006
      ? 'Isometric: all three axes are drawn at the same scale.'
      : `Orthographic, but not isometric: the axes are drawn from ${format(shortest, 3)} to ${format(longest, 3)} long.`;
  },
  source: ['pinhole#projectParallel'],
  unchanged: { angle: ['length.y'] },
});
