import { format, formatPoint } from '#equation/format.ts';
import { drags, math, num, worked } from '#equation/terms.ts';
import { arrow, axis, legs, marker } from '#figure/guides.ts';
import { dot, handle, inSpace, label, line } from '#figure/items.ts';
import { picture, pictureFrame, wireframe } from '#figure/solids.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, turn } from '#notebook/inputs.ts';
import { mapVertices, transformMesh } from '#pipeline/mesh.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { blendAsPinhole, project, projectBlended } from '#pipeline/pinhole.ts';
import { rotationXYZ } from '#pipeline/rotation.ts';
import { at, mix, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { seenThrough, sideOn, upright } from './drawing.ts';

/** Pixels to one unit of the model. */
const ZOOM = 150;
/** The z of the picture plane, whatever k is. */
const PLANE = -3;
/** The z at which the side view ends. */
const EDGE = -8.4;
/** The traced vertex. */
const TRACED = 1;
const model = dodecahedron();

export const blend = cell({
  title: 'The blend is an eye that backs away',
  inputs: {
    k: bounded(0.3, { min: 0, max: 1, step: 0.02, speed: 0.2, label: 'blend', symbol: '\\tone{amount}{k}' }),
    angleX: turn(42, { label: 'turn about x', symbol: '\\tone{angle}{\\theta_x}' }),
    angleY: turn(32, { label: 'turn about y', symbol: '\\tone{angle}{\\theta_y}' }),
  },
  compute: ({ k, angleX, angleY }) => {
    const turned = transformMesh(rotationXYZ(angleX, angleY, 0), model);
    const vertex = at(turned.vertices, TRACED);
    const { focal, distance } = blendAsPinhole(ZOOM, k);
    const [blended, pinhole] = [projectBlended(vertex, ZOOM, k), project(vertex, focal, distance)];
    return { turned, vertex, focal, distance, blended, pinhole };
  },
  equation: ({ vertex, focal, distance, blended, pinhole }, { k, angleX, angleY }) => {
    const y = num(vertex[1], { ...drags(angleX, '\\y'), tone: 'y' });
    const z = num(vertex[2], { ...drags(angleY, '\\z'), tone: 'z' });
    const m = num(ZOOM, { symbol: 'm', decimals: 0 });
    const f = num(focal, { symbol: '\\f', tone: 'focal', decimals: 0 });
    const d = num(distance, { symbol: '\\d', tone: 'distance' });
    const result = { tone: 'y', decimals: 1 } as const;
    return [
      worked(
        math`\frac{${m} \cdot ${y}}{1 + ${k}\,(${z} + 3)}`,
        num(blended[1], { ...result, part: 'blended.y' }),
      ),
      worked(math`\frac{${f} \cdot ${y}}{${d} + ${z}}`, num(pinhole[1], { ...result, part: 'pinhole.y' })),
    ];
  },
  figure: ({ turned, vertex, k, distance, blended }) => {
    const projection = (point: Vec3): Vec2 => projectBlended(point, ZOOM, k);
    const crossing = (point: Vec3): Vec2 => [PLANE, projection(point)[1] / ZOOM];
    /** From a vertex through its image, as far as the eye or well out of the figure. */
    const ray = (point: Vec3): Vec2[] => {
      const reach = (point[2] + Math.min(distance, 20)) / (point[2] - PLANE);
      return [sideOn(point), mix(sideOn(point), crossing(point), reach)];
    };
    const inView = -distance > EDGE;
    const part = ['blended', 'pinhole'];
    return [
      flat(
        {
          title: 'From the side',
          description:
            'Rays from the vertices of a dodecahedron cross a fixed picture plane and meet at the eye, which is farther off the smaller k is.',
          size: [11.2, 5.8],
          centre: [-3.1, 0],
        },
        [
          axis('z', 'z', [-20, 0], [2.1, 0]),
          turned.vertices.map((each) => line(ray(each), { color: 'distance', width: 1, alpha: 0.45 })),
          picture(seenThrough(turned, sideOn)),
          upright(PLANE, 2, { color: 'focal', width: 2 }),
          label([PLANE, 2], 'picture plane, $z$ = −3', { color: 'focal', side: 'above' }),
          line(ray(vertex), { width: 2 }),
          dot(crossing(vertex), { radius: 3, part }),
          marker(sideOn(vertex), '$p$', { side: 'above-left' }),
          inView
            ? marker([-distance, 0], `eye, $d$ = ${format(distance)}`, { side: 'below-left' })
            : [
                arrow([EDGE + 0.9, -2.3], [EDGE, -2.3], { width: 1.5 }),
                label([EDGE + 1, -2.3], k > 0 ? `eye, $d$ = ${format(distance)}` : 'eye, infinitely far', {
                  pinned: 'start',
                }),
              ],
          handle([Math.max(-distance, EDGE), 0], {
            name: 'the eye',
            color: 'distance',
            along: [[1, 0, 0]],
            move: ([z]) => ({ k: 1 / Math.max(1, PLANE - z) }),
          }),
        ],
      ),
      flat(
        {
          title: 'What the eye sees',
          description: 'The dodecahedron, with its far edges drawn faintly.',
          size: [580, 580],
        },
        [
          pictureFrame([275, 275]),
          picture(seenThrough(turned, projection)),
          wireframe(
            mapVertices(turned, (each) => inSpace(projection(each))),
            { color: 'edge', width: 1, alpha: 0.25 },
          ),
          legs(blended, 'blended'),
          marker(blended, formatPoint(blended, 1), { part, side: 'above' }),
        ],
      ),
    ];
  },
  note: ({ k, focal, distance }) =>
    k > 0
      ? `This is plain perspective, with a focal length of ${format(focal, 0)} pixels and a distance of ${format(distance)}.`
      : 'The rays are parallel, and no f or d is large enough.',
  source: ['pinhole#projectBlended', 'pinhole#blendAsPinhole', 'pinhole#project'],
});
