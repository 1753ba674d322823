// The benchmark's meshes: within 2 of the origin, tipped toward the eye, and with a flat colour on each triangle.
import { transformMesh } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { torusKnot } from '#pipeline/models/torus-knot.ts';
import { rotationX } from '#pipeline/rotation.ts';

export const PALETTE = Object.values(paints);

/** A triangle has the colour of its first vertex, which every peer can draw from indexed geometry. */
export const colorIndexOf = (vertex) => (vertex * 7) % PALETTE.length;

function knot(triangles) {
  const sides = Math.round(Math.sqrt(triangles / 16));
  return torusKnot(Math.round(triangles / 2 / sides), sides);
}

/** A bumpy ball, with slivers at its poles. */
function rock(triangles) {
  const rows = Math.round(Math.sqrt(triangles / 4));
  const columns = Math.round(triangles / 2 / rows);
  const [vertices, faces] = [[], []];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [down, round] = [(Math.PI * row) / rows, (2 * Math.PI * column) / columns];
      const radius = 1.6 + 0.25 * Math.sin(4 * down) * Math.cos(3 * round);
      vertices.push(
        [Math.sin(down) * Math.cos(round), Math.cos(down), Math.sin(down) * Math.sin(round)].map(
          (value) => value * radius,
        ),
      );
      const [a, b] = [row * columns + column, row * columns + ((column + 1) % columns)];
      if (row < rows)
        faces.push({ corners: [a, b, b + columns] }, { corners: [a, b + columns, a + columns] });
    }
  }
  return { vertices, faces };
}

export function meshOf(shape, triangles) {
  const { vertices, faces } = transformMesh(rotationX(0.5), { knot, rock }[shape](triangles));
  return {
    vertices,
    faces: faces.map(({ corners }) => ({ corners, color: PALETTE[colorIndexOf(corners[0])] })),
  };
}
