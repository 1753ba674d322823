import { format, formatPoint } from '#equation/format.ts';
import { drags, equals, matrix, product, thenDivide, vector } from '#equation/terms.ts';
import { axis, floor, legs, marker, measure, ORIGIN } from '#figure/guides.ts';
import { dot, handle, line } from '#figure/items.ts';
import { eyeAndPlane, ghost, image, picture, pictureFrame, solid } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { between, cell, progress } from '#notebook/cell.ts';
import { bounded, stages, turn } from '#notebook/inputs.ts';
import { asPoint, divideByW, translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder, multiply, transform } from '#pipeline/matrix.ts';
import { mapVertices, transformMesh } from '#pipeline/mesh.ts';
import { cottage, house } from '#pipeline/models/house.ts';
import { depthIntoW } from '#pipeline/projection.ts';
import { rotationY } from '#pipeline/rotation.ts';
import { at, type Vec2, type Vec3 } from '#pipeline/vector.ts';

const ridge = at(house.vertices, 2);
/** Half the width and height of the picture. */
const FRAME: Vec2 = [0.7, 0.7];

export const fillInW = cell({
  title: 'Copying z into w',
  inputs: {
    stage: stages('view', { view: 'View', clip: 'Clip', divided: 'Divided' }),
    angle: turn(20),
    distance: bounded(4.2, { min: 3.2, max: 6, label: 'distance', symbol: '\\d', tone: 'distance' }),
    focal: bounded(1.6, { min: 0.6, max: 1.8, label: 'focal length', symbol: '\\f', tone: 'focal' }),
  },
  compute: ({ angle, distance, focal }) => {
    const viewFromModel = inOrder(widen(rotationY(angle)), translation([0, 0, distance]));
    const clipFromView = depthIntoW(focal);
    const view = transform(viewFromModel, asPoint(ridge));
    const clip = transform(clipFromView, view);
    const [x, y] = divideByW(clip);
    return { viewFromModel, clipFromView, view, clip, divided: [x, y] as Vec2 };
  },
  equation: ({ stage: { name }, clipFromView, view, clip, divided }, { angle, distance, focal }) => [
    thenDivide(
      equals(
        product(
          matrix(clipFromView, {
            name: 'P',
            entries: [[focal], ['', focal], [], ['', '', { tone: 'w', mark: true }]],
          }),
          vector(view, {
            name: '\\text{view}',
            part: 'view',
            mark: name === 'view',
            entries: [drags(angle, '\\x'), '\\y', drags(distance, '\\z')],
          }),
        ),
        vector(clip, {
          name: '\\text{clip}',
          part: 'clip',
          mark: name === 'clip',
          entries: ['\\f\\x', '\\f\\y', '\\z', '\\z'],
        }),
      ),
      vector(divided, {
        name: '\\text{divided}',
        part: 'divided',
        mark: name === 'divided',
        entries: ['\\f\\x/\\z', '\\f\\y/\\z'],
      }),
    ),
  ],
  figure: ({ stage, focal, distance, viewFromModel, clipFromView, view, clip, divided }) => {
    // From the clip stage on, the third axis of the drawing is w.
    const staged = (inView: Vec3): Vec3 => {
      const [x, y, , w] = transform(clipFromView, asPoint(inView));
      return between(stage, [inView, [x, y, w], [x / w, y / w, 1]]);
    };
    const [plane] = between<Vec2>(stage, [
      [focal, 0],
      [1, 0],
      [1, 0],
    ]);
    const landed = progress(stage, 2) === 1;
    const seen = image(cottage, multiply(clipFromView, viewFromModel), FRAME);
    const inView = divideByW(view);
    const corner = staged(inView);
    const depth = stage.name === 'view' ? 'z' : 'w';
    const numbers = { view, clip, divided }[stage.name];
    const ground = -1.15;
    return [
      space(
        {
          title: 'From outside',
          description:
            'The eye, the picture plane and the house. A ray from the eye to one corner crosses the plane at that corner’s image.',
          size: [7.4, 4.6],
          centre: [0, -0.06, 2.9],
          orbit: [52, 15],
        },
        [
          floor(ground, [-1.5, 0], [1.5, 7], 0.5),
          axis('x', 'x', ORIGIN, [1.4, 0, 0], 'below'),
          axis('y', 'y', ORIGIN, [0, 1.4, 0], 'above'),
          axis(depth, depth, ORIGIN, [0, 0, 7.4]),
          eyeAndPlane(ORIGIN, plane, FRAME, depth === 'z' ? 'plane $z$ = $f$' : 'plane $w$ = 1'),
          picture(seen, ([x, y]) => [x, y, plane - 0.005]),
          landed
            ? ghost(
                mapVertices(transformMesh(viewFromModel, house), ([x, y, z]) => [focal * x, focal * y, z]),
              )
            : solid(mapVertices(transformMesh(viewFromModel, cottage), staged)),
          line([ORIGIN, landed ? [clip[0], clip[1], clip[3]] : corner], { dashed: true }),
          measure([1.5, ground, 0], [1.5, ground, clip[3]], `$${depth}$ = ${format(clip[3])}`, {
            color: depth,
            tick: [0.15, 0, 0],
            part: ['view.z', 'clip.z', 'clip.w'],
          }),
          !landed &&
            line([corner, [corner[0], ground, corner[2]], [1.5, ground, corner[2]]], {
              color: 'guide',
              width: 1,
              dashed: true,
            }),
          legs(corner, stage.name),
          dot([...divided, plane - 0.01], { radius: 3, part: 'divided' }),
          marker(corner, `$p$ ${formatPoint(numbers)}`, { part: ['view', 'clip'], side: 'above' }),
          handle([1.5, ground, view[2]], {
            name: 'the house',
            color: 'distance',
            along: [[0, 0, 1]],
            move: ([, , z]) => ({ distance: distance + z - view[2] }),
          }),
        ],
      ),
      flat(
        {
          title: 'What the eye sees',
          description: 'The house in perspective, with the traced corner marked.',
          size: [1.52, 1.52],
        },
        [
          pictureFrame(FRAME),
          picture(seen),
          legs(divided, 'divided'),
          marker(divided, formatPoint(divided), { part: 'divided' }),
        ],
      ),
    ];
  },
  note: ({ stage }) =>
    ({
      view: 'View: the house stands in front of the eye at its true size, and every w is 1.',
      clip: 'Clip: x and y are scaled by f, and w now holds the depth. Nothing has shrunk with distance yet.',
      divided: 'Divided: each point has slid along its ray to w = 1. The farther it was, the more it shrank.',
    })[stage.name],
  source: ['projection#depthIntoW', 'homogeneous#divideByW'],
  unchanged: { distance: ['clip.x', 'clip.y'], focal: ['view', 'clip.w'] },
});
