import { slotsOf, typeset } from '#equation/typeset.ts';
import { isLit, listItems } from '#figure/layout.ts';
import { inSpace } from '#figure/items.ts';
import type { Cell, Outcome } from '../cell.ts';
import { dialsOf } from '../values.ts';

export function shapeOf({ equation }: Outcome): string {
  const forms = [false, true].flatMap((symbols) =>
    typeset(equation, { notation: 'columns', symbols }).flat(),
  );
  return forms.map(({ tex }) => tex).join();
}

/** Throws on mistakes that types cannot catch. `variants` has the outcomes of many slider values for each choice. */
export function checkCell(
  { title, inputs, unchanged }: Cell,
  variants: readonly (readonly Outcome[])[],
): void {
  const demand = (holds: boolean, complaint: string): void => {
    if (!holds) throw new Error(`In the cell "${title}", ${complaint}`);
  };
  for (const outcomes of variants) {
    demand(
      new Set(outcomes.map(shapeOf)).size === 1,
      'a slider changes the shape of the equation. Only choices and the stage may.',
    );
  }

  const resting = variants.flatMap((outcomes) => outcomes.slice(0, 1));
  const slots = resting.flatMap(({ equation }) =>
    slotsOf(typeset(equation, { notation: 'columns', symbols: false })),
  );
  const views = resting.flatMap((outcome) => outcome.views);
  const items = views.flatMap((view) => listItems(view.items));
  const dials = dialsOf(inputs);

  for (const { input, part } of slots) {
    demand(!input || dials.has(input), `the equation drags "${input}", which is not a slider.`);
    demand(
      !part || items.some((item) => isLit(item, part)),
      `the equation lights "${part}", which is not in the figure.`,
    );
  }
  for (const handle of items.filter((item) => item.kind === 'handle')) {
    for (const name of Object.keys(handle.move(inSpace(handle.at)))) {
      demand(name in inputs, `a handle moves "${name}", which is not an input.`);
    }
  }
  const parts = slots.flatMap(({ part }) => (part ? [part, part.split('.')[0]] : []));
  const names = new Set(['equation', 'figure', ...views.map((view) => view.title), ...parts]);
  for (const name of Object.values(unchanged).flatMap((each) => each ?? [])) {
    demand(
      names.has(name),
      `"${name}" is declared unchanged, but is neither a view nor a part of the equation.`,
    );
  }
}
