// A matrix is a list of its rows, laid out as on paper. Vectors are columns: M·v.
import { at, dot, eachCoordinate, type Vec2, type Vec3, type Vec4, type Vector } from './vector.ts';

export type Mat2 = readonly [Vec2, Vec2];
export type Mat3 = readonly [Vec3, Vec3, Vec3];
export type Mat4 = readonly [Vec4, Vec4, Vec4, Vec4];
export type Matrix = Mat2 | Mat3 | Mat4;

/** Each coordinate of the result is one row of the matrix times the vector. */
export function transform<V extends Vector>(matrix: readonly V[], vector: NoInfer<V>): V {
  return eachCoordinate(vector, (_, row) => dot(at(matrix, row), vector));
}

/** Swaps rows and columns. */
export function transpose<M extends Matrix>(matrix: M): M {
  return matrix.map((_, column) => matrix.map((row) => at(row, column))) as unknown as M;
}

/** The one matrix that does `first`, then `second`. */
export function multiply<M extends Matrix>(second: M, first: NoInfer<M>): M {
  const columns = transpose(first).map((column) => transform<Vector>(second, column));
  return transpose(columns as unknown as M);
}

/** The one matrix that does all the steps, taken in the order listed. */
export function inOrder<M extends Matrix>(...steps: readonly [M, ...M[]]): M {
  return steps.reduce((soFar, step) => multiply(step, soFar));
}

/** A vector as it starts, and then after each of the steps in turn. */
export function trailOf(start: Vec4, steps: readonly Mat4[]): Vec4[] {
  return steps.reduce((trail, step) => [...trail, transform(step, at(trail, trail.length - 1))], [start]);
}

/** Stretches each axis by its own factor. */
export function scaling(x: number, y: number = x, z: number = x): Mat3 {
  // prettier-ignore
  return [
    [x, 0, 0],
    [0, y, 0],
    [0, 0, z],
  ];
}
