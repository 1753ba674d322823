import { format } from '#equation/format.ts';
import { math, num, worked } from '#equation/terms.ts';
import { axis, marker, measure, rectangle, Y } from '#figure/guides.ts';
import { dot, handle, label, line } from '#figure/items.ts';
import { flat } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, choice } from '#notebook/inputs.ts';
import { crossing as crossingPoint, splitPolygon, type Plane } from '#pipeline/clip.ts';
import { merge, sheet } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { backToFront, meanZ } from '#pipeline/sort.ts';
import { at, mean, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { DISTANCE, facesOf, inPerspective, paint } from './faces.ts';
import { judge, tally, type Window } from './wrong-pixels.ts';

const WINDOW: Window = { centre: [0, 0], size: [1.75, 1.5] };
const fromAbove = ([x, , z]: Vec3): Vec2 => [x, z];

/** An upright wall from x = -2 to 2, and how far behind it a point is. */
function wall(middle: number, slope: number): { corners: Vec3[]; behind: Plane<Vec3> } {
  return {
    corners: rectangle([-2, -1.4], [2, 1.4]).map(([x, y]) => [x, y, middle + slope * x]),
    behind: ([x, , z]) => z - middle - slope * x,
  };
}

export const crossing = cell({
  title: 'Two faces that cross',
  inputs: {
    distance: bounded(4.4, { min: 3.5, max: 4.8, label: 'distance', symbol: '\\d', tone: 'distance' }),
    walls: choice('whole', 'Walls', { whole: 'Whole', cut: 'Cut in two' }),
  },
  compute: ({ distance, walls }) => {
    const [A, B] = [wall(DISTANCE, 0.5), wall(distance, -0.5)];
    const pieces = (corners: Vec3[], plane: Plane<Vec3>): Vec3[][] =>
      walls === 'cut' ? splitPolygon(corners, plane) : [corners];
    const mesh = merge(
      ...pieces(A.corners, B.behind).map((corners) => sheet(corners, paints.gold)),
      ...pieces(B.corners, A.behind).map((corners) => sheet(corners, paints.sky)),
    );
    const faces = facesOf(mesh);
    const order = backToFront(faces);
    const [left, right] = [at(B.corners, 0), at(B.corners, 3)];
    const seam = crossingPoint(left, right, A.behind);
    return {
      A: A.corners,
      B: B.corners,
      mesh,
      faces,
      order,
      seam,
      gaps: [A.behind(left), A.behind(right)] as const,
      t: (seam[0] - left[0]) / (right[0] - left[0]),
      ...judge(mesh, order, WINDOW),
    };
  },
  equation: ({ A, gaps, t, wrong }, { distance }) => {
    const [g0, g1] = [num(gaps[0], { symbol: 'g_0' }), num(gaps[1], { symbol: 'g_1' })];
    return [
      [math`\overline\z_A = ${num(meanZ(A), { decimals: 0 })}, \quad \overline\z_B = ${distance}`],
      [math`t`, '=', ...worked(math`\frac{${g0}}{${g0} - (${g1})}`, num(t, { part: 'seam' }))],
      tally(wrong),
    ];
  },
  figure: ({ A, B, distance, mesh, faces, order, seam, walls, hatching }) => [
    flat(
      {
        title: 'From above',
        description: 'Two walls that cross like an X, with the gaps between their ends.',
        size: [6.2, 5.3],
        centre: [0, 3.5],
      },
      [
        line(
          [
            [0, 1.9],
            [0, 1.1],
          ],
          { arrow: true, color: 'muted' },
        ),
        label([0, 1.5], 'to the eye', { color: 'muted', side: 'right' }),
        axis('x', 'x', [-2.8, 1.2], [-2, 1.2]),
        axis('z', 'z', [-2.8, 1.2], [-2.8, 2], 'above'),
        [0, 3].map((corner, end) =>
          measure(fromAbove(at(A, corner)), fromAbove(at(B, corner)), `$g_${end}$`, {
            color: 'muted',
            width: 1,
            dashed: true,
            side: end ? 'right' : 'left',
          }),
        ),
        faces.map((corners, index) =>
          line(corners.map(fromAbove), { color: at(mesh.faces, index).color, width: 6 }),
        ),
        walls === 'cut' &&
          faces.map((corners) =>
            marker(fromAbove(mean(corners)), format(meanZ(corners)), {
              color: 'z',
              radius: 3,
              side: meanZ(corners) > seam[2] ? 'above' : 'below',
            }),
          ),
        label(fromAbove(at(A, 0)), '$A$', { side: 'below-left' }),
        label(fromAbove(at(B, 0)), '$B$', { side: 'above-left' }),
        dot(fromAbove(seam), { part: 'seam' }),
        handle([0, distance], {
          name: 'B',
          color: 'distance',
          along: [Y],
          move: ([, z]) => ({ distance: z }),
        }),
      ],
    ),
    flat(
      { title: 'What the eye sees', description: 'The sorted walls. Wrong pixels are hatched.', ...WINDOW },
      [
        paint(mesh, order, inPerspective),
        hatching,
        label(inPerspective(at(A, 1)), '$A$', { side: 'above' }),
        label(inPerspective(at(B, 2)), '$B$', { side: 'above' }),
      ],
    ),
  ],
  note: ({ walls, order }) =>
    walls === 'cut'
      ? 'On each side of the crossing, the far piece is painted before the near one.'
      : at(order, 1) === 0
        ? 'A is painted last, and covers B on the right, where B is nearer.'
        : 'B is painted last, and covers A on the left, where A is nearer.',
  source: ['clip#crossing', 'clip#clipPolygon', 'clip#splitPolygon'],
});
