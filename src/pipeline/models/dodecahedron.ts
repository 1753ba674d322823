import type { Mesh } from '../mesh.ts';
import { painted } from './colors.ts';

/** A cube's eight corners, then the corners of three rectangles built on the golden ratio. */
export function dodecahedron(): Mesh {
  const long = (1 + Math.sqrt(5)) / 2;
  const short = 1 / long;
  // prettier-ignore
  return {
    vertices: [
      [ 1, 1, 1], [ 1, 1, -1], [ 1, -1, 1], [ 1, -1, -1],
      [-1, 1, 1], [-1, 1, -1], [-1, -1, 1], [-1, -1, -1],
      [0, short, long], [0, short, -long], [0, -short, long], [0, -short, -long],
      [short, long, 0], [short, -long, 0], [-short, long, 0], [-short, -long, 0],
      [long, 0, short], [long, 0, -short], [-long, 0, short], [-long, 0, -short],
    ],
    faces: painted([
      [0, 8, 10, 2, 16], [0, 16, 17, 1, 12], [0, 12, 14, 4, 8], [8, 4, 18, 6, 10],
      [10, 6, 15, 13, 2], [2, 13, 3, 17, 16], [1, 17, 3, 11, 9], [1, 9, 5, 14, 12],
      [4, 14, 5, 19, 18], [6, 18, 19, 7, 15], [3, 13, 15, 7, 11], [5, 9, 11, 7, 19],
    ]),
  };
}
