// `brightness` and `shaded`, on packed normals and colours.
import { lambert, normalMatrix, type Light } from '../light.ts';
import type { Mat4 } from '../matrix.ts';
import { dimPacked } from './pack.ts';

export class Lamp {
  /** The normal matrix, the direction of the light, and the ambient level. */
  readonly #numbers = new Float64Array(13);
  readonly #level = new Float64Array(1);

  setUp(viewFromModel: Mat4, { toward, ambient }: Light): void {
    this.#numbers.set([...normalMatrix(viewFromModel).flat(), ...toward, ambient]);
  }

  /** Writes the brightness of one of the normals into `levels`. `side` is -1 for the back of a face. */
  measure(normals: Float64Array, index: number, side: number, levels: Float64Array, slot: number): void {
    const m = this.#numbers;
    const nx = normals[3 * index]!,
      ny = normals[3 * index + 1]!,
      nz = normals[3 * index + 2]!;
    const x = m[0]! * nx + m[1]! * ny + m[2]! * nz;
    const y = m[3]! * nx + m[4]! * ny + m[5]! * nz;
    const z = m[6]! * nx + m[7]! * ny + m[8]! * nz;
    levels[slot] = lambert(
      (side * (x * m[9]! + y * m[10]! + z * m[11]!)) / Math.sqrt(x * x + y * y + z * z),
      m[12]!,
    );
  }

  shade(color: number, normals: Float64Array, index: number, side: number): number {
    this.measure(normals, index, side, this.#level, 0);
    return dimPacked(color, this.#level[0]!);
  }
}
