import type { Inputs } from '../inputs.ts';
import { constrain, defaultsOf, dialsOf, optionsOf, withConsequences, type Values } from '../values.ts';

/** The default sliders, under every combination of choices and stage. */
export function variantsOf(inputs: Inputs): Values[] {
  return [...optionsOf(inputs)].reduce(
    (variants, [name, { options }]) =>
      variants.flatMap((values) =>
        Object.keys(options).map((option) => ({
          ...values,
          ...withConsequences(inputs, values, { [name]: option }),
        })),
      ),
    [defaultsOf(inputs)],
  );
}

/** A variant with its sliders swept one at a time, at the corners of their ranges, and spread in between. */
export function samplesOf(inputs: Inputs, variant: Values): Values[] {
  const dials = [...dialsOf(inputs)];
  const sample = (fractionOf: (index: number) => number | undefined): Values => {
    const values = { ...variant };
    dials.forEach(([name, dial], index) => {
      const fraction = fractionOf(index);
      if (fraction !== undefined) values[name] = constrain(dial, dial.min + (dial.max - dial.min) * fraction);
    });
    return values;
  };
  const times = (count: number, make: (n: number) => Values): Values[] =>
    Array.from({ length: count }, (_, n) => make(n));
  return [
    ...dials.flatMap((_, swept) =>
      times(25, (n) => sample((index) => (index === swept ? n / 24 : undefined))),
    ),
    ...times(2 ** Math.min(dials.length, 5), (n) => sample((index) => (n >> (index % 5)) & 1)),
    ...times(40, (n) => sample((index) => ((n + 1) * Math.cbrt(2 + index * 7)) % 1)),
  ];
}
