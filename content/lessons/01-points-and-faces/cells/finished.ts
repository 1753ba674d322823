import { math } from '#equation/terms.ts';
import { dot, face, label, type Items } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, count, turn } from '#notebook/inputs.ts';
import { cornersOf, transformMesh, type Face } from '#pipeline/mesh.ts';
import { dodecahedron } from '#pipeline/models/dodecahedron.ts';
import { rotationXYZ } from '#pipeline/rotation.ts';
import { at } from '#pipeline/vector.ts';
import { meanZ } from '#pipeline/sort.ts';
import { coordinates, shrunk } from './drawing.ts';

export const finished = cell({
  title: 'What is it made of?',
  inputs: {
    angle: turn(20, { speed: 18 }),
    size: bounded(1, { min: 0, max: 1, label: 'face size', symbol: 's' }),
    point: count(1, { min: 0, max: 19, label: 'point', symbol: 'i' }),
  },
  compute: ({ angle, point }) => {
    const model = transformMesh(rotationXYZ(-0.3, angle, 0.2), dodecahedron());
    return { model, traced: at(model.vertices, point) };
  },
  equation: ({ traced }, { point }) => [
    [math`\text{point }${point}`, '=', coordinates(traced, 'traced', () => ({ input: 'angle' }))],
  ],
  figure: ({ model: { vertices, faces }, size, point, traced }) => {
    // On a regular solid round the origin, the faces turned toward the reader are those of the near half.
    const isNear = (each: Face): boolean => meanZ(cornersOf(each, vertices)) < 0;
    const showing = new Set(faces.filter(isNear).flatMap(({ corners }) => corners));
    const behind = !showing.has(point);
    const half = (near: boolean): Items => [
      faces.map(
        (each) =>
          size > 0 &&
          isNear(each) === near &&
          face(
            shrunk(cornersOf(each, vertices), size),
            each.color,
            near ? {} : { alpha: 0.3, outline: { color: 'guide', width: 1 } },
          ),
      ),
      vertices.map(
        (vertex, index) => showing.has(index) === near && dot(vertex, { radius: 4 - vertex[2] * 0.7 }),
      ),
    ];
    return [
      flat(
        {
          title: 'A dodecahedron',
          description:
            'A turning solid with twelve five-sided faces. As the faces shrink, twenty points are left.',
          size: [4.6, 3.9],
        },
        [
          half(false),
          half(true),
          dot(traced, { color: 'angle', radius: 11, hollow: behind, part: 'traced' }),
          label(traced, `${point}`, { color: behind ? 'angle' : 'paper', pinned: 'middle' }),
        ],
      ),
    ];
  },
  source: ['models/dodecahedron#dodecahedron', 'mesh#cornersOf'],
  unchanged: { size: ['equation'] },
  autoplay: ['angle'],
});
