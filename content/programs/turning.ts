// What the cube and the dodecahedron share: both turn about x, then y, then z, and are then projected and sorted.
import { drags, equals, matrix, product, vector, type Line, type Num } from '#equation/terms.ts';
import { axis, marker, ORIGIN, X, Y, Z } from '#figure/guides.ts';
import { face, label, line, type Items } from '#figure/items.ts';
import { wireframe } from '#figure/solids.ts';
import { progress } from '#notebook/cell.ts';
import type { Stage } from '#notebook/inputs.ts';
import { transform } from '#pipeline/matrix.ts';
import { cornersOf, mapVertices, transformMesh, type Mesh } from '#pipeline/mesh.ts';
import { rotationX, rotationXYZ, rotationY, rotationZ } from '#pipeline/rotation.ts';
import { add, at, mean, mix, scale, type Vec3 } from '#pipeline/vector.ts';
import type { Ledger } from '#program/program.ts';

export const STAGES = {
  model: 'Vertices',
  x: 'Turn X',
  y: 'Y',
  z: 'Z',
  project: 'Project',
  sort: 'Sort',
};
export const [PROJECT, SORT] = [4, 5];

export const READING: Readonly<Record<keyof typeof STAGES, Ledger['reading']>> = {
  model: { title: 'Points and faces', path: '/lessons/points-and-faces/' },
  x: { title: 'Rotation matrices: cycle the names', path: '/lessons/rotation-matrices/#cycle-the-names' },
  y: {
    title: 'Rotation matrices: three turns in a row',
    path: '/lessons/rotation-matrices/#three-turns-in-a-row',
  },
  z: { title: 'Rotation matrices: a turn about z', path: '/lessons/rotation-matrices/#a-turn-about-z' },
  project: { title: 'The perspective divide', path: '/lessons/perspective-divide/' },
  sort: { title: 'Z-sorting', path: '/lessons/z-sorting/#one-depth-for-each-face' },
};

/** What the stages other than the projection do. */
export const NOTES: Readonly<Partial<Record<keyof typeof STAGES, string>>> = {
  model: 'Every frame starts again from the vertices as they are listed.',
  x: 'The turn about x mixes y and z, and leaves x alone.',
  y: 'The turn about y acts on the result, and mixes z and x.',
  z: 'The turn about z comes last, and mixes x and y.',
  sort: 'Each face gets one number, and the farthest is painted first.',
};

export function captionOf({ index }: Stage): string {
  return `Each vertex ${['as listed', 'after the turn about x', 'after the turns about x and y'][index] ?? 'after all three turns'}`;
}

/** The mesh with the turns of the stages up to `position` applied, the last of them perhaps in part. */
export function turnedTo(position: number, mesh: Mesh, angles: Vec3): Mesh {
  const part = (index: number): number =>
    at(angles, index) * progress({ name: '', index, position }, index + 1);
  return transformMesh(rotationXYZ(part(0), part(1), part(2)), mesh);
}

/** The equation of one of the three turning stages. */
export function turnLine({ index }: Stage, before: Vec3, angles: Vec3, sliders: readonly Num[]): Line {
  const about = index - 1;
  const slider = at(sliders, about);
  const R = at([rotationX, rotationY, rotationZ], about)(at(angles, about));
  const entries = R.map((row, down) =>
    row.map((_, across) => {
      if (down === about || across === about) return '';
      const name = down === across ? '\\cos' : across === (down + 1) % 3 ? '-\\sin' : '\\sin';
      return drags(slider, `${name}${slider.symbol}`);
    }),
  );
  return equals(
    product(
      matrix(R, { name: `R_${at('xyz', about)}`, entries }),
      vector(before, { name: '\\text{before}', entries: ['\\x', '\\y', '\\z'] }),
    ),
    vector(transform(R, before), {
      name: '\\text{after}',
      part: 'vertex',
      entries: ["\\x'", "\\y'", "\\z'"],
    }),
  );
}

/** The first face that has a vertex as a corner. */
export function faceWith(vertex: number, { faces }: Mesh): number {
  return faces.findIndex(({ corners }) => corners.includes(vertex));
}

export interface Outside {
  readonly stage: Stage;
  /** The model as far as it has turned, in the drawing's own axes. */
  readonly mesh: Mesh;
  readonly traced: number;
  /** Takes one of the program's directions to the drawing's axes. */
  readonly place: (direction: Vec3) => Vec3;
  readonly radius: number;
  /** Where a vertex lands on the picture plane, if it does. */
  readonly land: (vertex: Vec3) => Vec3 | undefined;
  readonly eye: Vec3 | undefined;
  /** The picture plane, and the picture on it. */
  readonly plane: Items;
}

/** The model on its axes. At the last two stages its image flies to the plane, and its faces part to be numbered. */
export function outside({ stage, mesh, traced, place, radius, land, eye, plane }: Outside): Items {
  const [flown, parted] = [progress(stage, PROJECT), progress(stage, SORT)];
  const vertex = at(mesh.vertices, traced);
  const image = land(vertex);
  return [
    (['x', 'y', 'z'] as const).map((name, index) =>
      axis(name, name, ORIGIN, scale(place(at([X, Y, Z], index)), radius * 1.35)),
    ),
    mesh.faces.map((each, index) => {
      const corners = cornersOf(each, mesh.vertices);
      const outward = scale(mean(corners), 0.55 * parted);
      const isTraced = index === faceWith(traced, mesh);
      return [
        face(
          corners.map((corner) => add(corner, outward)),
          each.color,
          isTraced ? { part: 'face' } : {},
        ),
        parted === 1 &&
          isTraced &&
          marker(add(mean(corners), outward), `face ${index}`, {
            side: 'above',
          }),
      ];
    }),
    flown > 0 &&
      parted < 1 && [
        flown < 1
          ? mesh.vertices.every(land) &&
            wireframe(
              mapVertices(mesh, (each) => mix(each, land(each) ?? each, flown)),
              { width: 1 },
            )
          : plane,
        image &&
          line([vertex, image, ...(eye ? [eye] : [])], { dashed: true, color: 'amount', part: 'pixel' }),
        eye && marker(eye, 'eye', { side: 'left' }),
        !image && label(vertex, 'no image', { color: 'wrong', side: 'below' }),
      ],
    parted === 0 && marker(vertex, `vertex ${traced}`, { part: 'vertex', side: 'above' }),
  ];
}
