// Renders a scene twice, in a given order and with a depth test, and hatches the pixels where the two differ.
import { math, num, type Line } from '#equation/terms.ts';
import { line, type Items } from '#figure/items.ts';
import { translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder, scaling } from '#pipeline/matrix.ts';
import type { Mesh, Rgb } from '#pipeline/mesh.ts';
import { orthographic, perspective } from '#pipeline/projection.ts';
import { paintersOrder, zBuffer } from '#pipeline/basic-stages.ts';
import { render } from '#pipeline/render.ts';
import { at, type Vec2 } from '#pipeline/vector.ts';

/** The part of the picture that is checked. In perspective, the focal length is 1. */
export interface Window {
  readonly centre: Vec2;
  readonly size: Vec2;
  readonly parallel?: boolean;
}

export interface Verdict {
  /** How many pixels are wrong. */
  readonly wrong: number;
  readonly hatching: Items;
}

const COLUMNS = 120;
/** Pixels from one line of the hatching to the next. */
const SPACING = 4;
/** Where two faces touch, either is right. */
const TOUCHING = 1e-5;
/** It lies on face colours, which are the same in both themes. */
const HATCH: Rgb = [164, 0, 36];

export function judge(mesh: Mesh, order: readonly number[], { centre, size, parallel }: Window): Verdict {
  const pitch = size[0] / COLUMNS;
  const [width, height] = [COLUMNS, Math.round(size[1] / pitch)];
  const scene = {
    mesh,
    viewFromModel: widen(scaling(1)),
    clipFromView: inOrder(
      parallel ? orthographic(2, 2, -9, 9) : perspective(Math.PI / 2, 1, 1, 9),
      translation([-centre[0], -centre[1], 0]),
      widen(scaling(2 / width / pitch, 2 / height / pitch, 1)),
    ),
    viewport: { width, height },
  };
  const painted = render(scene, { ...paintersOrder, order: () => order }).depths;
  const nearest = render(scene, zBuffer).depths;
  const place = (column: number, row: number): Vec2 => [
    centre[0] + (column - width / 2) * pitch,
    centre[1] - (row - height / 2) * pitch,
  ];
  const isWrong = (column: number, row: number): boolean =>
    column < width &&
    row < height &&
    at(painted, row * width + column) > at(nearest, row * width + column) + TOUCHING;

  let wrong = 0;
  const hatching: Items[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (!isWrong(column, row)) continue;
      wrong++;
      const carriesOn = column > 0 && row > 0 && isWrong(column - 1, row - 1);
      if ((column - row) % SPACING !== 0 || carriesOn) continue;
      let run = 1;
      while (isWrong(column + run, row + run)) run++;
      const ends = [place(column, row), place(column + run, row + run)];
      hatching.push(line(ends, { color: HATCH, width: 1.75, part: 'wrong', backdrop: true }));
    }
  }
  return { wrong, hatching };
}

export function tally(wrong: number): Line {
  return [math`\text{wrong pixels}`, '=', num(wrong, { decimals: 0, tone: 'wrong', part: 'wrong' })];
}
