import { asPoint, divideByW } from './homogeneous.ts';
import { transform, type Mat3, type Mat4 } from './matrix.ts';
import { add, at, cross, type Vec3 } from './vector.ts';

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

export interface Face {
  /** Indices into the mesh's vertices, ordered so that (b - a) × (c - a) points outward. */
  readonly corners: readonly number[];
  readonly color: Rgb;
}

export interface Mesh {
  readonly vertices: readonly Vec3[];
  readonly faces: readonly Face[];
}

export function cornersOf<V>(face: Face, vertices: readonly V[]): V[] {
  return face.corners.map((index) => at(vertices, index));
}

/** Every edge once, as a pair of vertex indices, however many faces share it. */
export function edgesOf({ faces }: Mesh): [number, number][] {
  const edges = new Map<string, [number, number]>();
  for (const { corners } of faces) {
    corners.forEach((from, index) => {
      const to = at(corners, (index + 1) % corners.length);
      edges.set(`${Math.min(from, to)} ${Math.max(from, to)}`, [from, to]);
    });
  }
  return [...edges.values()];
}

/** Points out of the front of a flat polygon. Its length is twice the polygon's area. */
export function normalOf(corners: readonly Vec3[]): Vec3 {
  return corners.reduce<Vec3>(
    (sum, corner, index) => add(sum, cross(corner, at(corners, (index + 1) % corners.length))),
    [0, 0, 0],
  );
}

export function mapVertices(mesh: Mesh, move: (vertex: Vec3, index: number) => Vec3): Mesh {
  return { vertices: mesh.vertices.map(move), faces: mesh.faces };
}

/** The same faces on transformed vertices. The original is left as it was. */
export function transformMesh(matrix: Mat3 | Mat4, mesh: Mesh): Mesh {
  return mapVertices(mesh, (vertex) =>
    matrix.length === 3 ? transform(matrix, vertex) : divideByW(transform(matrix, asPoint(vertex))),
  );
}

/** Several meshes as one, with their faces in the order listed. */
export function merge(...meshes: readonly Mesh[]): Mesh {
  const vertices: Vec3[] = [];
  const faces: Face[] = [];
  for (const mesh of meshes) {
    const first = vertices.length;
    for (const vertex of mesh.vertices) vertices.push(vertex);
    for (const face of mesh.faces)
      faces.push({ ...face, corners: face.corners.map((index) => first + index) });
  }
  return { vertices, faces };
}

/** A mesh of one face. */
export function sheet(vertices: readonly Vec3[], color: Rgb): Mesh {
  return { vertices, faces: [{ corners: vertices.map((_, index) => index), color }] };
}
