import { at } from '#pipeline/vector.ts';
import { textOf, type Piece, type Typeset } from './typeset.ts';

/** A piece as KaTeX set it at build time, with `@0@`, `@1@`… where its numbers go. */
export interface Plate {
  readonly html: string;
  /** The slots that only ever hold one whole number. */
  readonly whole: readonly number[];
}

/** Every piece that a cell can show, by its TeX. */
export type Plates = Readonly<Record<string, Plate>>;

export function plateOf({ tex }: Piece, plates: Plates): Plate {
  const plate = plates[tex];
  if (!plate) throw new Error(`This was not typeset at build time: ${tex}`);
  return plate;
}

/** The equation's HTML. `escape` is given each slot's text, and decides what stands there. */
export function markup(lines: Typeset, plates: Plates, escape: (text: string) => string): string {
  const piece = (each: Piece): string => {
    const { html, whole } = plateOf(each, plates);
    return html
      .replace(/@(\d+)@/g, (_, index) => escape(textOf(at(each.slots, +index), whole.includes(+index))))
      .replace(/data-slot="(\d+)"/g, (slot, index) =>
        at(each.slots, +index).mark ? `${slot} data-mark` : slot,
      );
  };
  return lines.map((pieces) => `<div class="line">${pieces.map(piece).join('')}</div>`).join('');
}
