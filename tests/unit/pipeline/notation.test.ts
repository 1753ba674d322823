import { Matrix3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { fromColumnMajor, toColumnMajor, toRowMajor, transformRow } from '#pipeline/notation.ts';

const M = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 10],
];
const theirs = new Matrix3(1, 2, 3, 4, 5, 6, 7, 8, 10);

test('a row vector times a matrix is the transpose times a column vector', () => {
  const expected = new Vector3(2, -1, 3).applyMatrix3(theirs.clone().transpose());
  expect(transformRow([2, -1, 3], M)).toEqual(expected.toArray());
});

test('row-major is reading order, and column-major is what three.js stores', () => {
  expect(toRowMajor(M)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 10]);
  expect(toColumnMajor(M)).toEqual(theirs.elements);
  expect(fromColumnMajor(theirs.elements)).toEqual(M);
});
