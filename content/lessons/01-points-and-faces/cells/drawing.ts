// What this lesson's cells have in common. Its points are written in a line, since matrices come later.
import { math, num, type Formula, type NumStyle } from '#equation/terms.ts';
import { arrow } from '#figure/guides.ts';
import { label, type Items, type LineStyle } from '#figure/items.ts';
import { at, mean, mix, type Vec3 } from '#pipeline/vector.ts';

export const AXES = ['x', 'y', 'z'] as const;

/** "(x, y, z)" in live numbers, each with its axis's colour and the part `<part>.<axis>`. */
export function coordinates(
  point: readonly number[],
  part: string,
  style: (axis: number) => NumStyle = () => ({}),
): Formula {
  const parts = point.flatMap((value, axis) => {
    const tone = at(AXES, axis);
    return [
      axis ? ',\\,' : '(',
      num(value, { symbol: `\\${tone}`, part: `${part}.${tone}`, ...style(axis), tone }),
    ];
  });
  return { kind: 'formula', parts: [...parts, ')'] };
}

export function vertexName(index: number): Formula {
  return math`\text{vertex }${num(index, { decimals: 0 })}`;
}

/** The corners, each moved toward their middle until the face is `size` times as big. */
export function shrunk(corners: readonly Vec3[], size: number): Vec3[] {
  return corners.map((corner) => mix(mean(corners), corner, size));
}

/** Arrows from each corner to the next, just inside the face. */
export function circuit(corners: readonly Vec3[], style: LineStyle): Items {
  return shrunk(corners, 0.76).map((from, index, inner) => {
    const to = at(inner, (index + 1) % inner.length);
    return arrow(mix(from, to, 0.12), mix(from, to, 0.88), { width: 1.75, ...style });
  });
}

/** Each vertex's index, on the side away from the middle of the cube. */
export function indices(vertices: readonly Vec3[]): Items {
  return vertices.map((vertex, index) =>
    label(vertex, `${index}`, {
      size: 15,
      side: `${vertex[1] > 0 ? 'above' : 'below'}-${vertex[0] > 0 ? 'right' : 'left'}`,
    }),
  );
}
