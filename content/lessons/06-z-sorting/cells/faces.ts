// Faces as lists of corners: placing them before the eye, painting them, and writing out their keys.
import { math, num, type Formula, type Num } from '#equation/terms.ts';
import { face, type Items } from '#figure/items.ts';
import { translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder, type Mat3 } from '#pipeline/matrix.ts';
import { cornersOf, transformMesh, type Mesh } from '#pipeline/mesh.ts';
import { project, projectParallel } from '#pipeline/pinhole.ts';
import { at, type Vec2, type Vec3 } from '#pipeline/vector.ts';

/** From the eye to the middle of a solid. */
export const DISTANCE = 4;

/** From view space to the picture. */
export type Flatten = (point: Vec3) => Vec2;
export const inPerspective: Flatten = (point) => project(point, 1, 0);
export const inParallel: Flatten = (point) => projectParallel(point, 1);

/** The mesh turned, then moved in front of the eye. */
export function inView(mesh: Mesh, turn: Mat3): Mesh {
  return transformMesh(inOrder(widen(turn), translation([0, 0, DISTANCE])), mesh);
}

export function facesOf({ faces, vertices }: Mesh): Vec3[][] {
  return faces.map((each) => cornersOf(each, vertices));
}

/** The faces with these indices, each laid over the ones before it. */
export function paint(mesh: Mesh, order: readonly number[], flatten: Flatten): Items {
  return order.map((index) => {
    const each = at(mesh.faces, index);
    return face(cornersOf(each, mesh.vertices).map(flatten), each.color);
  });
}

/** A formula that holds the corners' depths, with a separator between them, and its result. */
export function overCorners(
  [before, separator, after]: readonly [string, string, string],
  corners: readonly Vec3[],
  result: Num,
): [string, Formula, string, Num] {
  const depths = corners.map(([, , z], index) => num(z, { symbol: `\\z_${index + 1}`, tone: 'z' }));
  const parts = depths.flatMap((depth, index) => [index ? separator : before, depth]);
  return ['=', { ...math``, parts: [...parts, after] }, '=', { ...result, from: depths }];
}

export function meanOf(count: number): [string, string, string] {
  return ['\\frac{', '+', `}{${count}}`];
}
