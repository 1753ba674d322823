// The other ways that a matrix gets written down and stored.
import { transpose, type Mat3, type Matrix } from './matrix.ts';
import { add, at, scale, type Vec3, type Vector } from './vector.ts';

/** A row vector times a matrix, v·M: so much of each row of the matrix, added up. */
export function transformRow<V extends Vector>(vector: NoInfer<V>, matrix: readonly V[]): V {
  return matrix.map((row, index) => scale(row, at(vector, index))).reduce((sum, row) => add(sum, row));
}

/** The entries in one list, row after row. */
export function toRowMajor(matrix: Matrix): number[] {
  return matrix.flat();
}

/** The entries in one list, column after column. */
export function toColumnMajor(matrix: Matrix): number[] {
  return toRowMajor(transpose(matrix));
}

/** Takes each three numbers of the list as one column. */
export function fromColumnMajor(list: readonly number[]): Mat3 {
  const row = (index: number): Vec3 => [at(list, index), at(list, index + 3), at(list, index + 6)];
  return [row(0), row(1), row(2)];
}
