import { formatPoint } from '#equation/format.ts';
import {
  drags,
  equals,
  math,
  matrix,
  product,
  thenDivide,
  vector,
  type Equation,
  type Grid,
} from '#equation/terms.ts';
import { axes, floor, grid, legs, marker, ORIGIN } from '#figure/guides.ts';
import { line, raster } from '#figure/items.ts';
import { eyeAndPlane, image, picture, pictureFrame, solid } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { between, cell, progress } from '#notebook/cell.ts';
import { bounded, stages, turn } from '#notebook/inputs.ts';
import { asPoint, divideByW, translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder, transform } from '#pipeline/matrix.ts';
import { mapVertices } from '#pipeline/mesh.ts';
import { cottage, house } from '#pipeline/models/house.ts';
import { perspective } from '#pipeline/projection.ts';
import { zBuffer } from '#pipeline/basic-stages.ts';
import { render } from '#pipeline/render.ts';
import { rotationY } from '#pipeline/rotation.ts';
import { at, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { toViewport } from '#pipeline/viewport.ts';

const VIEWPORT = { width: 48, height: 48 };
const FOCAL = 2;
const clipFromView = perspective(2 * Math.atan(1 / FOCAL), 1, 1, 9);
const model = asPoint(at(house.vertices, 2));

export const journey = cell({
  title: 'One corner of a house, from the model to its pixel',
  inputs: {
    stage: stages('view', {
      model: 'Model',
      world: 'World',
      view: 'View',
      clip: 'Clip',
      ndc: 'Divided',
      pixels: 'Pixels',
    }),
    angle: turn(35, { speed: 20 }),
    distance: bounded(3.6, { min: 3, max: 5, label: 'distance', symbol: '\\d', tone: 'distance' }),
  },
  autoplay: ['angle', 'stage'],
  compute: ({ angle, distance }) => {
    const [worldFromModel, viewFromWorld] = [widen(rotationY(angle)), translation([0, 0, distance])];
    const world = transform(worldFromModel, model);
    const view = transform(viewFromWorld, world);
    const clip = transform(clipFromView, view);
    const ndc = divideByW(clip);
    const [column, row] = toViewport(ndc, VIEWPORT);
    const viewFromModel = inOrder(worldFromModel, viewFromWorld);
    const frame = render({ mesh: cottage, viewFromModel, clipFromView, viewport: VIEWPORT }, zBuffer);
    return {
      worldFromModel,
      viewFromWorld,
      viewFromModel,
      world,
      view,
      clip,
      ndc,
      pixels: [column, row] as Vec2,
      frame,
    };
  },
  equation: (
    { stage, worldFromModel, viewFromWorld, world, view, clip, ndc, pixels },
    { angle, distance },
  ): Equation => {
    const named = (name: string, values: readonly number[]): Grid =>
      vector(values, { name: `\\text{${name}}`, part: 'p' });
    const cos = drags(angle, '\\cos\\ang');
    const R = matrix(worldFromModel, {
      name: '\\text{turn}',
      entries: [[cos, '', drags(angle, '\\sin\\ang')], [], [drags(angle, '-\\sin\\ang'), '', cos]],
    });
    const V = matrix(viewFromWorld, { name: '\\text{move}', entries: [[], [], ['', '', '', distance]] });
    switch (stage.name) {
      case 'model':
        return [[math`p`, '=', named('model', model)]];
      case 'world':
        return [equals(product(R, named('model', model)), named('world', world))];
      case 'view':
        return [equals(product(V, named('world', world)), named('view', view))];
      case 'clip':
        return [
          equals(
            product(matrix(clipFromView, { name: '\\text{project}' }), named('view', view)),
            named('clip', clip),
          ),
        ];
      case 'ndc':
        return [thenDivide([named('clip', clip)], named('divided', ndc))];
      case 'pixels':
        return [[named('clip', clip), '\\to', named('divided', ndc), '\\to', named('on screen', pixels)]];
    }
  },
  figure: ({ stage, angle, viewFromWorld, viewFromModel, world, view, clip, ndc, pixels, frame }) => {
    const turned = widen(rotationY(angle * progress(stage, 1)));
    // From the clip stage on, the third axis of the drawing is w.
    const places = (vertex: Vec3): Vec3[] => {
      const inWorld = transform(turned, asPoint(vertex));
      const inView = transform(viewFromWorld, inWorld);
      const [x, y, , w] = transform(clipFromView, inView);
      const divided: Vec3 = [x / w, y / w, 1];
      return [divideByW(inWorld), divideByW(inWorld), divideByW(inView), [x, y, w], divided, divided];
    };
    const staged = (vertex: Vec3): Vec3 => between(stage, places(vertex));
    const [away, projected, landed] = [progress(stage, 2), progress(stage, 3), progress(stage, 4)];
    const facing = progress(stage, 5);
    const plane = FOCAL + (1 - FOCAL) * projected;
    const onPlane = (point: Vec2, lifted: number): Vec3 => [...point, plane - lifted];
    const corner = staged(divideByW(model));
    const seen = image(cottage, inOrder(viewFromModel, clipFromView), [1, 1]);
    const height = 3.2 + 1.1 * away + 1.1 * projected - 2.4 * landed - 0.7 * facing;
    const numbers = { model, world, view, clip, ndc, pixels }[stage.name];
    const pixel: Vec2 = [ndc[0], ndc[1]];
    return [
      space(
        {
          title: 'From outside',
          description: 'A house at one stage of its journey, with the front of its ridge traced.',
          size: [height * 1.6, height],
          centre: [0, 0.1 + 0.2 * projected - 0.3 * landed, 2.6 * away - 1.9 * landed + 0.3 * facing],
          orbit: [(25 + 30 * away) * (1 - facing), 16 * (1 - facing)],
        },
        [
          landed < 1 && [
            floor(-0.7 - 0.3 * away - 0.4 * projected, [-2, -2 + 2 * away], [2, 2 + 4 * away]),
            axes(projected < 0.5 ? [1.6, 1.4, 2 + 4 * away] : [1.6, 1.4]),
            solid(mapVertices(cottage, staged)),
          ],
          away > 0.6 && picture(seen, (point) => onPlane(point, 0.005)),
          away > 0.6 &&
            facing < 0.6 && [eyeAndPlane(ORIGIN, plane, [1, 1]), line([ORIGIN, corner], { dashed: true })],
          facing > 0 &&
            grid([-1, -1], [1, 1], {
              step: 2 / VIEWPORT.width,
              place: (point) => onPlane(point, 0.01),
              color: 'guide',
              width: 0.6,
              alpha: 0.7 * facing,
            }),
          legs(corner, 'p'),
          marker(landed < 1 ? corner : onPlane(pixel, 0.02), `$p$ ${formatPoint(numbers)}`, {
            part: 'p',
            side: 'above',
          }),
        ],
      ),
      flat(
        {
          title: `The screen, ${VIEWPORT.width} × ${VIEWPORT.height} pixels`,
          description: 'The house, drawn in coarse pixels.',
          size: [2.16, 2.16],
        },
        [
          pictureFrame([1, 1]),
          raster(frame, [-1, 1], [1, -1]),
          marker(pixel, `pixel ${formatPoint(pixels.map(Math.floor), 0)}`, {
            part: 'p',
            side: 'above',
            radius: 3.5,
          }),
        ],
      ),
    ];
  },
  note: ({ stage }) =>
    ({
      model: 'Model: a house is a list of corners.',
      world: 'World: a matrix turns every corner.',
      view: 'View: it is moved in front of the eye.',
      clip: 'Clip: a matrix copies depth into w.',
      ndc: 'Divided: far things shrink, by their w.',
      pixels: 'Pixels: the picture is laid on a grid.',
    })[stage.name],
  source: ['render#render'],
});
