/** How a depth buffer stores its values: as 32-bit floats, or as whole numbers of so many bits, from 1 to 24. */
export type DepthFormat = 'float32' | number;

/** The largest stored value of a whole-number format, or 0 for floats. */
export function levelsOf(format: DepthFormat): number {
  if (format === 'float32') return 0;
  if (!Number.isInteger(format) || format < 1 || format > 24) {
    throw new RangeError(`A depth buffer has 1 to 24 bits, or is "float32", not ${format}`);
  }
  return 2 ** format - 1;
}

/** What the buffer keeps of a depth from 0 to 1. */
export function storedDepth(depth: number, levels: number): number {
  return levels > 0 ? Math.round(depth * levels) : Math.fround(depth);
}
