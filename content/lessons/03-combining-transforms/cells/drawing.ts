// What several of this lesson's figures draw.
import { format } from '#equation/format.ts';
import type { Tone } from '#figure/color.ts';
import { rectangle } from '#figure/guides.ts';
import { face, label, line, polygon, type Items, type Position } from '#figure/items.ts';
import type { Mesh } from '#pipeline/mesh.ts';
import { paints } from '#pipeline/models/colors.ts';
import { doorway, gable, house } from '#pipeline/models/house.ts';
import { add, at, subtract, type Vec2 } from '#pipeline/vector.ts';

export const AXES = ['x', 'y', 'z'] as const;
export const ridge = at(house.vertices, 2);
/** The top right corner of the front wall. */
export const eave = at(gable, 3);

export type Move = (corner: Vec2) => Position;

export function wall(move: Move): Items {
  return [face(gable.map(move), paints.sand), face(doorway.map(move), paints.clay)];
}

export function outline(move: Move = (corner) => corner, color: Tone = 'guide'): Items {
  return line(gable.map(move), { closed: true, dashed: true, color, width: 1, backdrop: true });
}

/** A mirror turns every face inside out. This turns them back. */
export function rewound({ vertices, faces }: Mesh): Mesh {
  return { vertices, faces: faces.map((each) => ({ ...each, corners: each.corners.toReversed() })) };
}

/** A number in a place that is 1 wide and 0.7 high, tinted if it has a colour. */
export function tile(centre: Vec2, value: number, fill?: Tone, size: number = 12, part: string = ''): Items {
  const half: Vec2 = [0.48, 0.32];
  return [
    fill && polygon(rectangle(subtract(centre, half), add(centre, half)), { fill, alpha: 0.18, part }),
    label(centre, format(value), { pinned: 'middle', size }),
  ];
}

/** The middle of a place in a matrix whose top left place is at `first`. */
export function placeIn(first: Vec2, row: number, column: number): Vec2 {
  return add(first, [column, -0.7 * row]);
}

/** A matrix or vector as it stands on paper, whichever notation the reader has chosen. */
export function printed(
  rows: readonly (readonly number[])[],
  first: Vec2,
  tint?: (row: number, column: number) => Tone,
  part?: string,
  size: number = 13,
): Items {
  const [left, top] = add(first, [-0.56, 0.4]);
  const [right, bottom] = placeIn(first, rows.length - 0.43, at(rows, 0).length - 0.44);
  // prettier-ignore
  const bracket = (x: number, lip: number): Items =>
    line([[x + lip, top], [x, top], [x, bottom], [x + lip, bottom]], { width: 1.25 });
  return [
    rows.map((values, row) =>
      values.map((value, column) =>
        tile(placeIn(first, row, column), value, tint?.(row, column), size, part),
      ),
    ),
    bracket(left, 0.12),
    bracket(right, -0.12),
  ];
}

/** The name of a landed axis, beside its place in a matrix. */
export function axisName(place: Vec2, axis: number): Items {
  const color = at(AXES, axis);
  return label(place, `$${color.toUpperCase()}$`, { color, pinned: 'middle' });
}
