import { formatPoint } from '#equation/format.ts';
import { drags, math, num, worked, type Formula, type Num } from '#equation/terms.ts';
import { arrow, axis, grid, legs, marker, ORIGIN, rectangle } from '#figure/guides.ts';
import { dot, face, handle, label, line, polygon } from '#figure/items.ts';
import { picture } from '#figure/solids.ts';
import { flat } from '#figure/view.ts';
import { between, cell, progress } from '#notebook/cell.ts';
import { point, stages, turn } from '#notebook/inputs.ts';
import { transformMesh } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { cottage } from '#pipeline/models/house.ts';
import { project } from '#pipeline/pinhole.ts';
import { rotationY } from '#pipeline/rotation.ts';
import { at, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { toPixel } from '#pipeline/viewport.ts';
import { seenThrough, within } from './drawing.ts';

const VIEWPORT = { width: 800, height: 600 };
const FOCAL = 600;
const DISTANCE = 4;
/** The traced corner. */
const RIDGE = 2;

const onPlane = (vertex: Vec3): Vec2 => project(vertex, FOCAL, DISTANCE);
/** Figures have y up, and pixels count down. */
const onPaper = ([across, down]: Vec2): Vec2 => [across, -down];

/** A point's pixel at each stage. To leave y unflipped is to flip it twice. */
function pixelsOf([x, y]: Vec2, [right, down]: Vec3): Vec2[] {
  return [
    [x, y],
    toPixel([x, -y], VIEWPORT),
    toPixel([x, y], VIEWPORT),
    toPixel([x, y], VIEWPORT, [right, down]),
  ];
}

export const toPixels = cell({
  title: 'From the plane to pixels',
  inputs: {
    stage: stages('offset', { copy: 'Copy', centre: 'Centre', flip: 'Flip', offset: 'Offset' }),
    angle: turn(25),
    offset: point([180, 60, 0], 'Offset', {
      x: { min: -200, max: 200, step: 1, label: 'right', symbol: '\\tone{x}{o_x}' },
      y: { min: -100, max: 100, step: 1, label: 'down', symbol: '\\tone{y}{o_y}' },
    }),
  },
  compute: ({ stage, angle, offset }) => {
    const turned = transformMesh(rotationY(angle), cottage);
    const image = onPlane(at(turned.vertices, RIDGE));
    return { turned, image, pixel: at(pixelsOf(image, offset), stage.index) };
  },
  equation: ({ stage, image, pixel }, sliders) => {
    const whole = (value: number, symbol: string): Num => num(value, { symbol, decimals: 0 });
    const x = num(image[0], { ...drags(sliders.angle, "\\x'"), tone: 'x', decimals: 0, part: 'image.x' });
    const y = num(image[1], { symbol: "\\y'", tone: 'y', decimals: 0, part: 'image.y' });
    const [middleX, middleY] = [whole(VIEWPORT.width / 2, 'W/2'), whole(VIEWPORT.height / 2, 'H/2')];
    const formulas: Record<typeof stage.name, Formula[]> = {
      copy: [math`${x}`, math`${y}`],
      centre: [math`${middleX} + ${x}`, math`${middleY} + ${y}`],
      flip: [math`${middleX} + ${x}`, math`${middleY} - ${y}`],
      offset: [
        math`${middleX} + ${x} + ${sliders['offset.x']}`,
        math`${middleY} - ${y} + ${sliders['offset.y']}`,
      ],
    };
    return (['x', 'y'] as const).map((tone, index) => {
      const result = num(at(pixel, index), { tone, decimals: 0, part: `pixel.${tone}` });
      const terms = worked(at(formulas[stage.name], index), result);
      const shown = stage.name === 'copy' ? terms.toSpliced(1, 2) : terms;
      return [math`\tone{${tone}}{${tone.toUpperCase()}}`, '=', ...shown];
    });
  },
  figure: ({ stage, turned, image, pixel, offset }) => {
    const place = (point: Vec2): Vec2 => onPaper(between(stage, pixelsOf(point, offset)));
    const seen = seenThrough(turned, onPlane);
    const [low, high]: [Vec2, Vec2] = [
      [0, -VIEWPORT.height],
      [VIEWPORT.width, 0],
    ];
    const middle = onPaper(toPixel([0, 0], VIEWPORT));
    const centre = place([0, 0]);
    return [
      flat(
        {
          title: 'The viewport',
          description:
            'A window whose pixels count right and down from its top left corner, and the house placed in it.',
          size: [1130, 860],
          centre: [345, -215],
        },
        [
          grid(low, high, { step: 100 }),
          polygon(rectangle(low, high), {
            fill: 'guide',
            alpha: 0.06,
            outline: { color: 'muted', width: 1 },
          }),
          seen.map(({ points, fill }) => [
            line(points.map(place), { closed: true, dashed: true, color: 'guide', width: 1 }),
            face(within(points.map(place), low, high), fill),
          ]),
          axis('X', 'x', ORIGIN, [850, 0], 'above'),
          axis('Y', 'y', ORIGIN, [0, -635], 'left'),
          marker(ORIGIN, '(0, 0)', { color: 'muted', radius: 3, side: 'above-left' }),
          label([middle[0], 0], '$W$ = 800', { color: 'muted', side: 'above' }),
          label([0, -400], '$H$ = 600', { color: 'muted', side: 'left' }),
          dot(middle, { color: 'muted', hollow: true, radius: 3.5 }),
          progress(stage, 3) > 0 && arrow(middle, centre, { color: paints.slate }),
          dot(centre, { color: 'focal' }),
          legs(place(image), 'pixel'),
          marker(place(image), formatPoint(pixel, 0), {
            part: 'pixel',
            side: stage.index < 2 ? 'below-right' : 'above-right',
          }),
          stage.name === 'offset' &&
            handle(centre, {
              name: 'the centre of the picture',
              color: 'focal',
              move: ([x, y]) => ({ offset: [x - middle[0], middle[1] - y, 0] }),
            }),
        ],
      ),
      flat(
        {
          title: 'The picture plane',
          description: 'The same house on the picture plane, measured from the middle, with y up.',
          size: [560, 600],
          centre: [20, 30],
        },
        [
          axis('x′', 'x', [-230, 0], [240, 0]),
          axis('y′', 'y', [0, -220], [0, 260], 'above'),
          picture(seen),
          dot(ORIGIN, { color: 'focal' }),
          legs(image, 'image'),
          marker(image, formatPoint(image, 0), { part: 'image', side: 'above-left' }),
        ],
      ),
    ];
  },
  note: ({ stage }) =>
    ({
      copy: 'Copy: the middle of the picture sits on the corner of the viewport. Most of the house is outside.',
      centre: 'Centre: the house is in the middle of the viewport, standing on its roof.',
      flip: 'Flip: the higher a point is, the smaller its Y. The house stands upright.',
      offset: 'Offset: every pixel moves by the same amount, so the house keeps its shape.',
    })[stage.name],
  source: ['pinhole#project', 'viewport#toPixel'],
  unchanged: { 'offset.x': ['image', 'pixel.y'], 'offset.y': ['image', 'pixel.x'] },
});
