import { format } from '#equation/format.ts';
import type { Line } from '#equation/terms.ts';
import { axes } from '#figure/guides.ts';
import { dot, handle, label, line } from '#figure/items.ts';
import { ghost } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell, progress } from '#notebook/cell.ts';
import { bounded, stages } from '#notebook/inputs.ts';
import { cube } from '#pipeline/models/cube.ts';
import { at, mix } from '#pipeline/vector.ts';
import { AXES, coordinates, indices, vertexName } from './drawing.ts';

/** For each vertex: the stage that makes it, and the vertex whose sign is flipped to make it. */
const STAGE = [0, 1, 2, 2, 3, 3, 3, 3];
const PARENT = [0, 0, 1, 0, 0, 1, 2, 3];
/** The vertex that the equation follows at each stage. */
const TRACED = [0, 1, 2, 6];

export const eightPoints = cell({
  title: 'Eight points',
  inputs: {
    stage: stages('z', { one: 'One point', x: 'Flip x', y: 'Flip y', z: 'Flip z' }),
    d: bounded(1, { min: 0.5, max: 1.3, label: 'half width', symbol: '\\d', tone: 'distance' }),
  },
  compute: ({ d }) => ({ model: cube(d) }),
  equation: ({ model: { vertices }, stage }) =>
    TRACED.slice(Math.max(0, stage.index - 1), stage.index + 1).map((index): Line => {
      const vertex = at(vertices, index);
      return [
        vertexName(index),
        '=',
        coordinates(vertex, `v${index}`, (axis) => ({
          ...(at(vertex, axis) > 0 && { input: 'd' }),
          symbol: at(vertex, axis) > 0 ? '\\d' : '-\\d',
          mark: axis === stage.index - 1,
        })),
      ];
    }),
  figure: ({ model, stage }) => {
    const { vertices } = model;
    const born = vertices.slice(0, 2 ** Math.ceil(stage.position));
    const places = born.map((vertex, index) =>
      mix(at(vertices, at(PARENT, index)), vertex, progress(stage, at(STAGE, index))),
    );
    return [
      space(
        {
          title: 'In space',
          description:
            'One corner of a cube is mirrored along x, then y, then z, which makes two, four and eight.',
          size: [5.8, 4.4],
          centre: [0, 0.05, 0],
          orbit: [27, 14],
        },
        [
          axes([2.2, 1.9, 5.2]),
          ghost(model),
          places.map(
            (place, index) =>
              index > 0 &&
              at(STAGE, index) === Math.ceil(stage.position) &&
              line([at(vertices, at(PARENT, index)), place], {
                color: at(AXES, at(STAGE, index) - 1),
                width: 2,
              }),
          ),
          places.map((place, index) => dot(place, { radius: 5.5, part: `v${index}` })),
          indices(places),
          handle(at(vertices, 0), {
            name: 'vertex 0',
            color: 'distance',
            along: [[-1, 1, -1]],
            move: ([, d]) => ({ d }),
          }),
        ],
      ),
      flat(
        {
          title: 'In memory',
          description: 'The list of vertices, one to a line.',
          size: [11, 10],
          centre: [0, -3.6],
        },
        [
          label([-3.9, 0.6], 'index', { color: 'muted', pinned: 'middle' }),
          AXES.map((color, axis) =>
            label([axis * 2.6 - 0.8, 0.6], `$${color}$`, { color, pinned: 'middle' }),
          ),
          line(
            [
              [-4.9, 0],
              [4.9, 0],
            ],
            { color: 'guide', width: 1 },
          ),
          born.map((vertex, index) => [
            label([-3.9, -0.7 - index], `${index}`, { pinned: 'middle', size: 14 }),
            AXES.map((color, axis) =>
              label([axis * 2.6 - 0.3, -0.7 - index], format(at(vertex, axis)), {
                color,
                pinned: 'end',
                size: 14,
              }),
            ),
          ]),
        ],
      ),
    ];
  },
  source: ['models/cube#cube'],
});
