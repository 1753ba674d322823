import { expect, test } from 'vitest';
import { accumulate, rounded } from '#pipeline/drift.ts';

test('rounding goes to the nearest, on both sides of zero', () => {
  expect(rounded([0.126, -0.126, 0.124], 2)).toEqual([0.13, -0.13, 0.12]);
});

test('every frame starts from the rounded result of the last', () => {
  const grow = [
    [1.26, 0],
    [0, 1.04],
  ];
  // x goes 1.3, 1.6, 2.0, 2.5. Rounding takes back all that y gains, which would have brought it to 1.17.
  expect(accumulate(grow, [1, 1], 4, 1)).toEqual([2.5, 1]);
  expect(accumulate(grow, [1, 1], 0, 1)).toEqual([1, 1]);
});
