import { math, num, type Num } from '#equation/terms.ts';
import { marker } from '#figure/guides.ts';
import { solid } from '#figure/solids.ts';
import { space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { turn } from '#notebook/inputs.ts';
import { transformMesh } from '#pipeline/mesh.ts';
import { cube } from '#pipeline/models/cube.ts';
import { rotationXYZ } from '#pipeline/rotation.ts';
import { at } from '#pipeline/vector.ts';
import { ABOUT, AXES, turnMatrix } from './turns.ts';

export const finished = cell({
  title: 'A spinning cube',
  inputs: { angle: turn(30) },
  compute: ({ angle }) => {
    const turned = transformMesh(rotationXYZ(angle, angle, angle), cube());
    return { turned, corner: at(turned.vertices, 1) };
  },
  equation: ({ angle, corner }, sliders) => {
    const along = (index: number): Num => num(at(corner, index), { tone: at(AXES, index), part: 'p' });
    return [
      // The commas keep the three from reading as a product.
      AXES.flatMap((name) => [',', turnMatrix(ABOUT[name].rotation(angle), name, sliders.angle, true)]).slice(
        1,
      ),
      [math`\text{the corner is at }(${along(0)}, ${along(1)}, ${along(2)})`],
    ];
  },
  figure: ({ turned, corner }) => [
    space(
      {
        title: 'From outside',
        description: 'A cube, turned about all three axes.',
        size: [5.2, 4],
        orbit: [0, 0],
      },
      [solid(turned), marker(corner, 'corner', { part: 'p' })],
    ),
  ],
  source: ['rotation#rotationXYZ', 'mesh#transformMesh'],
});
