// What becomes of a point that is stored with few digits and transformed again and again.
import { transform } from './matrix.ts';
import { eachCoordinate, type Vector } from './vector.ts';

/** The nearest vector that can be written with this many decimal places. */
export function rounded<V extends Vector>(vector: V, places: number): V {
  const unit = 10 ** places;
  return eachCoordinate(vector, (value) => Math.round(value * unit) / unit);
}

/** Each frame transforms the last frame's rounded result, so the errors are kept. */
export function accumulate<V extends Vector>(
  step: readonly V[],
  start: NoInfer<V>,
  frames: number,
  places: number,
): V {
  let point = start;
  for (let frame = 0; frame < frames; frame++) point = rounded(transform(step, point), places);
  return point;
}
