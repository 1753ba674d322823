import { dimmed, vertexNormals } from '../light.ts';
import { cornersOf, normalOf, type Mesh } from '../mesh.ts';
import { pick } from '../render.ts';
import { triangulate } from '../triangulate.ts';

/** A mesh in flat arrays, with all that does not change from frame to frame worked out. */
export interface PackedMesh {
  /** x, y and z of each vertex. */
  readonly positions: Float64Array;
  readonly vertexNormals: Float64Array;
  /** Three vertices and the face, for each triangle. */
  readonly triangles: Int32Array;
  /** Face f's vertices are `corners[cornerStarts[f]]` up to the next face's start. */
  readonly corners: Int32Array;
  readonly cornerStarts: Int32Array;
  readonly faceNormals: Float64Array;
  /** As `packColor` gives them. */
  readonly colors: Int32Array;
}

/** An opaque pixel as one number. Its bytes are in the order of `ImageData` on a little-endian machine. */
export function packColor(red: number, green: number, blue: number): number {
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

export function dimPacked(color: number, level: number): number {
  return packColor(
    dimmed(color & 255, level),
    dimmed((color >> 8) & 255, level),
    dimmed((color >> 16) & 255, level),
  );
}

export function pack(mesh: Mesh): PackedMesh {
  const { vertices, faces } = mesh;
  const cornerStarts = new Int32Array(faces.length + 1);
  faces.forEach(({ corners }, index) => (cornerStarts[index + 1] = cornerStarts[index]! + corners.length));
  const corners = new Int32Array(cornerStarts[faces.length]!);
  const faceNormals = new Float64Array(3 * faces.length);
  const triangles: number[] = [];

  faces.forEach((face, index) => {
    const points = cornersOf(face, vertices);
    corners.set(face.corners, cornerStarts[index]);
    faceNormals.set(normalOf(points), 3 * index);
    for (const triple of triangulate(points)) triangles.push(...pick(face.corners, triple), index);
  });
  return {
    positions: new Float64Array(vertices.flat()),
    vertexNormals: new Float64Array(vertexNormals(mesh).flat()),
    triangles: new Int32Array(triangles),
    corners,
    cornerStarts,
    faceNormals,
    colors: Int32Array.from(faces, ({ color }) => packColor(...color)),
  };
}
