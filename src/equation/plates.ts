// Typesets, at build time, every piece that a cell can show.
import { at } from '#pipeline/vector.ts';
import { isWhole } from './format.ts';
import type { Plate, Plates } from './markup.ts';
import type { Num } from './terms.ts';
import { renderTex } from './tex.ts';
import { textOf, type Piece } from './typeset.ts';

/** In ems, in KaTeX's main font. */
const WIDTHS: Readonly<Record<string, number>> = { '.': 0.278, ' ': 0.25, '−': 0.778, '÷': 0.778 };

function widthOf(text: string): number {
  return [...text].reduce((width, glyph) => width + (WIDTHS[glyph] ?? (/\d/.test(glyph) ? 0.5 : 0.56)), 0);
}

/** Gives each slot in a run of MathML text its own element. KaTeX joins a slot to any words beside it. */
function spoken(_: string, text: string): string {
  const parts = text.split(/@(\d+)@/).map((part, index) => {
    if (index % 2) return `<mn data-text="${part}">@${part}@</mn>`;
    return part && `<mtext>${part}</mtext>`;
  });
  return parts.filter(Boolean).length > 1 ? `<mrow>${parts.join('')}</mrow>` : parts.join('');
}

/** Sets one piece, given all the times it was seen. */
function plate(sightings: readonly Piece[]): Plate {
  const { tex, slots, across } = at(sightings, 0);
  const seenIn = (slot: number): Num[] => sightings.map((piece) => at(piece.slots, slot));
  const fixed = slots.map((first, slot) =>
    seenIn(slot).every((each) => isWhole(each.value) && textOf(each, true) === textOf(first, true)),
  );
  const widths = fixed.map((whole, slot) =>
    Math.max(...seenIn(slot).map((number) => widthOf(textOf(number, whole)))),
  );

  const seen = (_: string, index: string): string => {
    const slot = Number(index);
    const { value } = at(slots, slot);
    // Numbers above one another share a width, which lines up their decimal points.
    const alike = widths.filter((_, other) => other % across === slot % across && !fixed[other]);
    const width = fixed[slot] ? at(widths, slot) : Math.max(...alike);
    const kind =
      typeof value === 'string'
        ? 'word'
        : fixed[slot] && Math.round(value) === 0
          ? 'figures zero'
          : 'figures';
    return `<span class="${kind}" data-text="${slot}" style="width:${width.toFixed(3)}em">@${slot}@</span>`;
  };
  const html = renderTex(`\\displaystyle ${tex}`)
    .replace(/<mtext>([^<]*@\d+@[^<]*)<\/mtext>/g, spoken)
    .replace(/<span class="mord text[^"]*"><span class="mord[^"]*">@(\d+)@<\/span><\/span>/g, seen);
  return { html, whole: fixed.flatMap((whole, slot) => (whole ? [slot] : [])) };
}

/** The pieces should come from many states: each slot is made as wide as the widest number it was seen to hold. */
export function makePlates(pieces: readonly Piece[]): Plates {
  return Object.fromEntries(
    [...Map.groupBy(pieces, ({ tex }) => tex)].map(([tex, sightings]) => [tex, plate(sightings)]),
  );
}
