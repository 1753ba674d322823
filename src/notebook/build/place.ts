// Mistakes in a lesson fail the build, and say where they are.
import type { Inputs } from '../inputs.ts';
import { constrain, defaultsOf, dialsOf, optionsOf, ungrouped, type Values } from '../values.ts';

/** The MDX plugin adds these to each component. */
export interface Place {
  readonly folder: string;
  readonly line?: string | undefined;
}

/** Inputs as an author gives them in MDX. */
export type Given = Readonly<Record<string, unknown>>;

export async function located<T>({ folder, line }: Place, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    const where = line ? `content/${folder}/index.mdx:${line}` : `content/${folder}`;
    throw new Error(`${where}: ${(cause as Error).message}`, { cause });
  }
}

/** The cell's defaults, with the given inputs in their place. Unlike a link, it forgives nothing. */
export function valuesFrom(inputs: Inputs, given: Given): Values {
  const values = ungrouped(given as Values);
  const [dials, choices] = [dialsOf(inputs, values), optionsOf(inputs)];
  for (const [name, value] of Object.entries(values)) {
    const [dial, choice] = [dials.get(name), choices.get(name)];
    if (dial && constrain(dial, Number(value)) !== value) {
      throw new Error(`${name} takes a number from ${dial.min} to ${dial.max}, not ${JSON.stringify(value)}`);
    }
    if (choice && !Object.hasOwn(choice.options, value)) {
      throw new Error(`${name} has no option "${value}". It has: ${Object.keys(choice.options).join(', ')}`);
    }
    if (!dial && !choice && inputs[name.split('.')[0] ?? '']?.kind !== 'point') {
      throw new Error(`The cell has no input "${name}". It has: ${Object.keys(inputs).join(', ')}`);
    }
  }
  return { ...defaultsOf(inputs, values), ...values };
}
