// The four matrices of the triangle article, for column vectors.
import { translation, widen } from '#pipeline/homogeneous.ts';
import { scaling, type Mat4 } from '#pipeline/matrix.ts';
import { ontoPlane } from '#pipeline/projection.ts';
import { rotationY } from '#pipeline/rotation.ts';
import type { Vec2 } from '#pipeline/vector.ts';

export const SIZE = 250;
export const FOCAL = 250;
/** Half the width and height of its window. */
export const WINDOW: Vec2 = [300, 300];
export const NAMES = ['A', 'B', 'C'];

/** Scale, rotate, view, project. The article turns the opposite way from `rotationY`. */
export function articleSteps(angle: number, viewZ: number): readonly [Mat4, Mat4, Mat4, Mat4] {
  return [widen(scaling(SIZE)), widen(rotationY(-angle)), translation([0, 0, viewZ]), ontoPlane(FOCAL)];
}
