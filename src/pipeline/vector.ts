// Space has x to the right, y up and z away from the eye.

export type Vec2 = readonly [x: number, y: number];
export type Vec3 = readonly [x: number, y: number, z: number];
export type Vec4 = readonly [x: number, y: number, z: number, w: number];
/** A point in clip space that knows where in its triangle it is, so that clipping can carry that along. */
export type ClipVertex = readonly [x: number, y: number, z: number, w: number, u: number, v: number];
export type Vector = Vec2 | Vec3 | Vec4 | ClipVertex;

/** `list[index]`, for an index that has to be there. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

/** A vector of the same size as `like`, built one coordinate at a time. */
export function eachCoordinate<V extends Vector>(like: V, make: (value: number, index: number) => number): V {
  return like.map(make) as readonly number[] as V;
}

export function add<V extends Vector>(a: V, b: NoInfer<V>): V {
  return eachCoordinate(a, (value, index) => value + at(b, index));
}

export function subtract<V extends Vector>(a: V, b: NoInfer<V>): V {
  return eachCoordinate(a, (value, index) => value - at(b, index));
}

export function scale<V extends Vector>(vector: V, factor: number): V {
  return eachCoordinate(vector, (value) => value * factor);
}

/** Multiplies matching coordinates and adds up the products. */
export function dot<V extends Vector>(a: V, b: NoInfer<V>): number {
  return a.reduce((sum, value, index) => sum + value * at(b, index), 0);
}

export function cross([ax, ay, az]: Vec3, [bx, by, bz]: Vec3): Vec3 {
  return [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
}

export function length(vector: Vector): number {
  return Math.hypot(...vector);
}

export function normalize<V extends Vector>(vector: V): V {
  return scale(vector, 1 / length(vector));
}

/** The point a fraction `t` of the way from `a` to `b`. */
export function mix<V extends Vector>(a: V, b: NoInfer<V>, t: number): V {
  return eachCoordinate(a, (value, index) => value * (1 - t) + at(b, index) * t);
}

export function mean<V extends Vector>(points: readonly V[]): V {
  const sum = points.reduce((total, point) => add(total, point));
  return scale(sum, 1 / points.length);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
