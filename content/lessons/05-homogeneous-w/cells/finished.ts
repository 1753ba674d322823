import { formatPoint } from '#equation/format.ts';
import { drags, equals, matrix, product, thenDivide, vector } from '#equation/terms.ts';
import { grid, legs, marker } from '#figure/guides.ts';
import { image, picture } from '#figure/solids.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, turn } from '#notebook/inputs.ts';
import { asPoint, divideByW, translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder, transform, type Mat4 } from '#pipeline/matrix.ts';
import { cottage, house } from '#pipeline/models/house.ts';
import { depthIntoW } from '#pipeline/projection.ts';
import { rotationY } from '#pipeline/rotation.ts';
import { at, type Vec2, type Vec3 } from '#pipeline/vector.ts';

const ridge = at(house.vertices, 2);
const clipFromView = depthIntoW(2);
/** How far the middle of the house is below the eye. Its floor is 0.7 lower. */
const DROP = 0.6;

function onScreen(clipFromHere: Mat4, point: Vec3): Vec2 {
  const [x, y] = divideByW(transform(clipFromHere, asPoint(point)));
  return [x, y];
}

export const finished = cell({
  title: 'One matrix does it all',
  inputs: {
    angle: turn(45),
    tx: bounded(-0.5, { min: -1, max: 1, label: 'slide', symbol: '\\tone{x}{t_x}', tone: 'x' }),
    distance: bounded(4.2, { min: 4, max: 9, label: 'distance', symbol: '\\d', tone: 'distance' }),
  },
  compute: ({ angle, tx, distance }) => {
    const M = inOrder(widen(rotationY(angle)), translation([tx, -DROP, distance]), clipFromView);
    return { M, clip: transform(M, asPoint(ridge)), divided: onScreen(M, ridge) };
  },
  equation: ({ M, clip, divided }, { angle, tx, distance }) => {
    const turned = drags(angle);
    const depth = [turned, '', turned, drags(distance)];
    const entries = [[turned, '', turned, drags(tx)], [], depth, depth];
    return [
      thenDivide(
        equals(
          product(matrix(M, { entries }), vector(asPoint(ridge), { name: '\\text{the ridge}' })),
          vector(clip),
        ),
        vector(divided, { name: '\\text{on screen}', part: 'ridge' }),
      ),
    ];
  },
  figure: ({ M, divided }) => [
    flat(
      {
        title: 'What the eye sees',
        description: 'A house on a ground that runs to the horizon, with the front of its ridge marked.',
        size: [2.1, 1.36],
        centre: [0, -0.27],
      },
      [
        grid([-30, 2], [30, 30], { place: ([x, z]) => onScreen(clipFromView, [x, -DROP - 0.7, z]) }),
        picture(image(cottage, M)),
        legs(divided, 'ridge'),
        marker(divided, formatPoint(divided), { part: 'ridge', side: 'above' }),
      ],
    ),
  ],
  source: ['matrix#transform', 'homogeneous#divideByW'],
});
