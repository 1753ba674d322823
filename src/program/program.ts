// A program is a cell that also has a table of its vertices, and a lesson to read for each stage.
import { cell, type Cell, type Definition, type Result } from '#notebook/cell.ts';
import type { Inputs } from '#notebook/inputs.ts';
import type { Rgb } from '#pipeline/mesh.ts';
import type { Vec2 } from '#pipeline/vector.ts';

export interface VertexRow {
  readonly name: string;
  /** x, y, z and perhaps w, at the chosen stage. */
  readonly coordinates: readonly number[];
  /** What the article's arithmetic gives, even where that is not a place to draw. */
  readonly pixel: Vec2;
  /** Why that pixel is not to be trusted. */
  readonly fault?: string | undefined;
}

export interface Ledger {
  readonly reading: { readonly title: string; readonly path: string };
  /** Says which coordinates the table shows. */
  readonly caption: string;
  readonly vertices: readonly VertexRow[];
  readonly traced: number;
  /** The faces in the order they are drawn, each with the number that it is sorted by. */
  readonly order?: {
    readonly caption: string;
    readonly faces: readonly { readonly index: number; readonly color: Rgb; readonly key: number }[];
  };
}

/** A key that adds to a slider. */
export interface Shortcut {
  readonly key: string;
  readonly label: string;
  readonly input: string;
  readonly by: number;
}

export interface Program extends Cell {
  readonly ledger: (result: object) => Ledger;
  readonly shortcuts: readonly Shortcut[];
}

/** It has an input called `vertex`: the one that is traced. */
export function program<I extends Inputs & Record<'vertex', unknown>, Computed extends object>(
  definition: Definition<I, Computed> & {
    readonly ledger: (result: Result<I, Computed>) => Ledger;
    readonly shortcuts?: readonly Shortcut[];
  },
): Program {
  const { ledger, shortcuts = [] } = definition;
  return { ...cell(definition), ledger: (result) => ledger(result as Result<I, Computed>), shortcuts };
}
