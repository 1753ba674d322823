import { at } from '#pipeline/vector.ts';
import { markup, plateOf, type Plates } from './markup.ts';
import type { Num } from './terms.ts';
import { slotsOf, textOf, type Typeset } from './typeset.ts';

interface Slot {
  readonly element: Element;
  /** The number as it is seen, and in the MathML that is read aloud. Empty for a symbol. */
  readonly texts: readonly CharacterData[];
  readonly whole: boolean;
  text?: string;
  mark?: boolean;
}

/** An equation in the page. While its shape stays the same, an update only rewrites the numbers that changed. */
export class EquationDisplay {
  readonly #host: HTMLElement;
  readonly #plates: Plates;
  #shape = '';
  #slots: Slot[] = [];
  #numbers: readonly Num[] = [];

  constructor(host: HTMLElement, plates: Plates) {
    this.#host = host;
    this.#plates = plates;
  }

  show(lines: Typeset): void {
    const shape = lines.map((pieces) => pieces.map(({ tex }) => tex).join()).join('\n');
    if (shape !== this.#shape) this.#build(lines);
    this.#shape = shape;
    this.#numbers = slotsOf(lines);
    this.#slots.forEach((slot, index) => {
      const number = at(this.#numbers, index);
      const [text, mark] = [textOf(number, slot.whole), number.mark === true];
      if (text !== slot.text) for (const node of slot.texts) node.data = text;
      if (mark !== slot.mark) slot.element.toggleAttribute('data-mark', mark);
      Object.assign(slot, { text, mark });
    });
  }

  /** The slots that light something, in reading order. */
  results(): number[] {
    return this.#numbers.flatMap(({ from, part }, index) => (from || part ? [index] : []));
  }

  /** The first slot that is worked out from others, or failing that the first that lights anything. */
  firstResult(): number | undefined {
    return this.results().find((index) => this.#numbers[index]?.from) ?? this.results()[0];
  }

  slotAt(target: Element): number | undefined {
    const index = this.#slots.findIndex(({ element }) => element.contains(target));
    return index < 0 ? undefined : index;
  }

  /** Lights one slot and the numbers that made it, or none. Returns the slot's number. */
  light(index: number | undefined): Num | undefined {
    const chosen = index !== undefined && this.results().includes(index) ? this.#numbers[index] : undefined;
    this.#slots.forEach(({ element }, each) => {
      element.toggleAttribute('data-lit', chosen !== undefined && each === index);
      element.toggleAttribute('data-source', chosen?.from?.includes(at(this.#numbers, each)) ?? false);
    });
    return chosen;
  }

  #build(lines: Typeset): void {
    this.#host.innerHTML = markup(lines, this.#plates, () => '0');
    const roots = this.#host.querySelectorAll('.line > .katex');
    this.#slots = lines.flat().flatMap((piece, position) =>
      piece.slots.map((_, index) => {
        const root = at(roots, position);
        return {
          element: at(root.querySelectorAll(`[data-slot="${index}"]`), 0),
          texts: [...root.querySelectorAll(`[data-text="${index}"]`)].map(
            (node) => node.firstChild as CharacterData,
          ),
          whole: plateOf(piece, this.#plates).whole.includes(index),
        };
      }),
    );
  }
}
