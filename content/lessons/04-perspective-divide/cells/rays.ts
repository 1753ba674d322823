import { formatPoint } from '#equation/format.ts';
import { drags, math, num, worked } from '#equation/terms.ts';
import { axis, floor, legs, marker, measure, ORIGIN } from '#figure/guides.ts';
import { dot, handle, line } from '#figure/items.ts';
import { eyeAndPlane, ghost, picture, pictureFrame, solid } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, turn } from '#notebook/inputs.ts';
import { mapVertices, transformMesh } from '#pipeline/mesh.ts';
import { cottage, house } from '#pipeline/models/house.ts';
import { project } from '#pipeline/pinhole.ts';
import { rotationY } from '#pipeline/rotation.ts';
import { add, at, scale, subtract, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { seenThrough } from './drawing.ts';

const FOCAL = 2;
/** Half the width and height of the picture. */
const FRAME: Vec2 = [0.8, 0.8];
/** The traced corner. */
const RIDGE = 2;
const GROUND = -1.1;

/** Moves a point along its ray, toward the picture plane. Blending one over the depth keeps flat faces flat. */
function slid(vertex: Vec3, distance: number, amount: number): Vec3 {
  const eye: Vec3 = [0, 0, -distance];
  const ray = subtract(vertex, eye);
  const [stays, goes] = [(1 - amount) * distance, amount * FOCAL];
  return add(eye, scale(ray, (stays + goes) / (stays + (goes * ray[2]) / FOCAL)));
}

export const rays = cell({
  title: 'A ray from every corner',
  inputs: {
    angle: turn(25),
    distance: bounded(4.6, { min: 3.6, max: 6, label: 'distance', symbol: '\\d', tone: 'distance' }),
    slide: bounded(0, {
      min: 0,
      max: 1,
      speed: 0.3,
      label: 'slide',
      symbol: '\\tone{amount}{t}',
    }),
  },
  compute: ({ angle, distance, slide }) => {
    const turned = transformMesh(rotationY(angle), cottage);
    const model = mapVertices(turned, (vertex) => slid(vertex, distance, slide));
    const corner = at(model.vertices, RIDGE);
    return { turned, model, corner, image: project(corner, FOCAL, distance) };
  },
  equation: ({ corner, image }, { angle, distance }) => {
    const focal = num(FOCAL, { symbol: '\\f', tone: 'focal' });
    const z = num(corner[2], { symbol: '\\z', tone: 'z', part: 'corner' });
    return (['x', 'y'] as const).map((tone, index) => {
      const own = num(at(corner, index), { ...(tone === 'x' && drags(angle)), symbol: `\\${tone}`, tone });
      return [
        math`${`\\${tone}'`}`,
        '=',
        ...worked(
          math`\frac{${focal} \cdot ${own}}{${distance} + ${z}}`,
          num(at(image, index), { tone, part: `image.${tone}` }),
        ),
      ];
    });
  },
  figure: ({ turned, model, corner, image, distance, slide }) => {
    // The drawing is measured from the eye, which stays still while the house moves.
    const fromEye = (vertex: Vec3): Vec3 => add(vertex, [0, 0, distance]);
    const onPlane = ([x, y]: Vec2): Vec3 => [x, y, FOCAL - 0.005];
    const seen = seenThrough(model, (vertex) => project(vertex, FOCAL, distance));
    const whole = { ...house, vertices: turned.vertices.slice(0, house.vertices.length).map(fromEye) };
    const centre = fromEye(ORIGIN);
    const ruler = (x: number, depth: number): Vec3 => [x, GROUND, depth];
    const tick: Vec3 = [0.1, 0, 0];
    return [
      space(
        {
          title: 'From outside',
          description:
            'Rays run from the corners of a house to the eye. Where they cross the picture plane they mark out a small flat house.',
          size: [7.1, 4.5],
          centre: [0, -0.05, 2.95],
          orbit: [56, 15],
        },
        [
          floor(GROUND, [-1.5, 0], [1.5, 6.5], 0.5),
          axis('x', 'x', centre, fromEye([1.7, 0, 0])),
          axis('y', 'y', centre, fromEye([0, 1.55, 0]), 'above'),
          axis('z', 'z', centre, fromEye([0, 0, 1.8])),
          eyeAndPlane(ORIGIN, FOCAL, FRAME),
          whole.vertices.map((vertex, index) =>
            line(
              [ORIGIN, vertex],
              index === RIDGE ? {} : { color: 'distance', width: 1, alpha: 0.55, behind: 'hidden' },
            ),
          ),
          picture(seen, onPlane),
          slide > 0 && ghost(whole),
          slide < 1 && solid(mapVertices(model, fromEye)),
          measure(ruler(1, 0), ruler(1, FOCAL), '$f$', { color: 'focal', tick, side: 'above' }),
          measure(ruler(1.5, 0), ruler(1.5, distance), '$d$', { color: 'distance', tick }),
          dot(onPlane(image), { radius: 3, part: 'image' }),
          marker(add(fromEye(corner), [0, 0, -0.01]), '$p$', { part: 'corner', side: 'above' }),
          handle(ruler(1.5, distance), {
            name: 'the house',
            color: 'distance',
            along: [[0, 0, 1]],
            move: ([, , z]) => ({ distance: z }),
          }),
        ],
      ),
      flat(
        {
          title: 'What the eye sees',
          description: 'The house in perspective, with the image of the traced corner marked.',
          size: [1.72, 1.72],
        },
        [pictureFrame(FRAME), picture(seen), legs(image, 'image'), marker(image, '$p′$', { part: 'image' })],
      ),
    ];
  },
  note: ({ corner, image, slide }) =>
    `${slide === 1 ? 'The house lies flat on the plane. ' : ''}The corner at ${formatPoint(corner)} is seen at ${formatPoint(image)}.`,
  source: ['pinhole#project'],
  unchanged: { slide: ['image', 'What the eye sees'] },
});
