import { determinant, linearPart } from './facing.ts';
import type { Mat3, Mat4 } from './matrix.ts';
import { cornersOf, normalOf, type Mesh, type Rgb } from './mesh.ts';
import { add, at, cross, dot, scale, type Vec3 } from './vector.ts';

export interface Light {
  /** A unit vector toward the light, in view space. */
  readonly toward: Vec3;
  /** How bright a face is that the light does not reach, from 0 to 1. */
  readonly ambient: number;
  /** Light each vertex and blend between them, in place of one shade for each face. */
  readonly smooth?: boolean;
}

/** Keeps normals at right angles to their faces, and pointing out, under uneven scale and mirrors. Not their length. */
export function normalMatrix(viewFromModel: Mat4): Mat3 {
  const linear = linearPart(viewFromModel);
  const [top, middle, bottom] = linear;
  const outward = determinant(linear) < 0 ? -1 : 1;
  return [
    scale(cross(middle, bottom), outward),
    scale(cross(bottom, top), outward),
    scale(cross(top, middle), outward),
  ];
}

/** At each vertex, the sum of the normals of the faces round it, in which larger faces count for more. */
export function vertexNormals({ vertices, faces }: Mesh): Vec3[] {
  const sums = vertices.map((): Vec3 => [0, 0, 0]);
  for (const face of faces) {
    const normal = normalOf(cornersOf(face, vertices));
    for (const corner of face.corners) sums[corner] = add(at(sums, corner), normal);
  }
  return sums;
}

/** From `ambient` to 1, by the cosine of the angle between a normal and the light. */
export function lambert(cosine: number, ambient: number): number {
  return cosine > 0 ? ambient + (1 - ambient) * cosine : ambient;
}

/** How brightly a surface with this normal, of any length, is lit. */
export function brightness(normal: Vec3, { toward, ambient }: Light): number {
  return lambert(dot(normal, toward) / Math.sqrt(dot(normal, normal)), ambient);
}

/** One channel of a colour, at some brightness. */
export function dimmed(channel: number, level: number): number {
  return Math.floor(channel * level + 0.5);
}

export function shaded([red, green, blue]: Rgb, level: number): Rgb {
  return [dimmed(red, level), dimmed(green, level), dimmed(blue, level)];
}
