/** What stands where a number would be, had it not been divided by zero. */
export const NO_VALUE = '÷0';

/** Rounding can leave a divisor at 1e-17 where it should be 0, so an absurd size counts as no value. */
export function hasValue(value: number): boolean {
  return Math.abs(value) < 1e9;
}

/** Engines differ in the last bit of a sine or tangent, so nearly whole is whole. */
export function isWhole(value: number | string): boolean {
  return typeof value === 'number' && Math.abs(value - Math.round(value)) < 1e-9;
}

/** At most six digits, with a true minus sign, and never "-0.00", "NaN" or "Infinity". */
export function format(value: number, decimals: number = 2): string {
  if (!hasValue(value)) return NO_VALUE;
  const size = Math.abs(value);
  const digits =
    size >= 99_999.5 ? size.toExponential(1).replace('+', '') : size.toFixed(size >= 999.5 ? 0 : decimals);
  return value < 0 && Number(digits) !== 0 ? `−${digits}` : digits;
}

/** "(1.00, 2.00)" */
export function formatPoint(point: readonly number[], decimals: number = 2): string {
  return `(${point.map((value) => format(value, decimals)).join(', ')})`;
}
