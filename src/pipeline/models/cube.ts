import { mapVertices, type Mesh, type Rgb } from '../mesh.ts';
import { at, eachCoordinate, type Vec3 } from '../vector.ts';
import { painted } from './colors.ts';

/** Eight vertices at ±d, and six faces: front, right, back, left, top, bottom. */
export function cube(d: number = 1): Mesh {
  // prettier-ignore
  return {
    vertices: [
      [-d, d, -d], [d, d, -d], [d, -d, -d], [-d, -d, -d],
      [-d, d,  d], [d, d,  d], [d, -d,  d], [-d, -d,  d],
    ],
    faces: painted([
      [0, 1, 2, 3], [1, 5, 6, 2], [5, 4, 7, 6],
      [4, 0, 3, 7], [0, 4, 5, 1], [3, 2, 6, 7],
    ]),
  };
}

/** The cube stretched between two opposite corners, with one colour for each of its faces. */
export function box(low: Vec3, high: Vec3, colors?: readonly Rgb[]): Mesh {
  const { vertices, faces } = mapVertices(cube(), (vertex) =>
    eachCoordinate(vertex, (side, axis) => at(side < 0 ? low : high, axis)),
  );
  return {
    vertices,
    faces: colors ? faces.map((face, index) => ({ ...face, color: at(colors, index) })) : faces,
  };
}
