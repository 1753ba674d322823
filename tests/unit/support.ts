import * as fc from 'fast-check';
import { expect } from 'vitest';

/** Await it, or return it from the test. */
export function forAll(...args) {
  const check = args.pop();
  const property = fc.property(...args, (...given) => check(...given.slice(0, args.length)));
  return fc.assert(property, { seed: 20270102, numRuns: 100 });
}

/** Evenly spread, where fast-check's own doubles crowd round zero. */
export function between(min, max) {
  return fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((step) => min + ((max - min) * step) / 1e6);
}

export const anAngle = between(-7, 7);
export const aVector = (size, reach = 5) => fc.tuple(...Array(size).fill(between(-reach, reach)));
export const aMatrix = fc.tuple(...Array(4).fill(aVector(4)));

/** Nested lists of numbers, equal to within a tolerance. */
export function expectClose(actual, expected, tolerance = 1e-9) {
  const wanted = [expected].flat(3);
  const rounded = [actual]
    .flat(3)
    .map((value, index) => (Math.abs(value - wanted[index]) <= tolerance ? wanted[index] : value));
  expect(rounded).toEqual(wanted);
}
