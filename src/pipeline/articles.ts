// The source articles' conventions, as settings of the pipeline.
import { translation, widen } from './homogeneous.ts';
import { scaling, type Mat4 } from './matrix.ts';
import { ontoPlane } from './projection.ts';
import { rotationY } from './rotation.ts';
import type { Vec2, Vec3 } from './vector.ts';

export const TRIANGLE_SIZE = 250;
export const TRIANGLE_FOCAL = 250;

/** The triangle article's scale, rotate, view and project. It turns the opposite way from `rotationY`. */
export function triangleSteps(angle: number, viewZ: number): readonly [Mat4, Mat4, Mat4, Mat4] {
  return [
    widen(scaling(TRIANGLE_SIZE)),
    widen(rotationY(-angle)),
    translation([0, 0, viewZ]),
    ontoPlane(TRIANGLE_FOCAL),
  ];
}

/** In the cube and triangle articles +y points down the screen, as pixels do. This says the same with y up. */
export function fromYDown([x, y]: Vec2 | Vec3): Vec2 {
  return [x, -y];
}
