// A cell's state: a number for each slider and a name for each choice. A point's sliders are `<input>.x` and so on.
import { toDegrees, toRadians } from '#pipeline/angle.ts';
import { at, clamp, eachCoordinate, type Vec3 } from '#pipeline/vector.ts';
import type { Dial, Inputs, Options } from './inputs.ts';

export type Values = Readonly<Record<string, number | string>>;

const AXES = ['x', 'y', 'z'];

/** Every slider by its name, as it is under the given choices. */
export function dialsOf(inputs: Inputs, choices: Values = {}): Map<string, Dial> {
  const dials = new Map<string, Dial>();
  for (const [name, input] of Object.entries(inputs)) {
    if (input.kind === 'dial') {
      const { when } = input;
      dials.set(name, when && choices[when.choice] === when.is ? { ...input, ...when } : input);
    }
    if (input.kind === 'point')
      for (const [axis, dial] of Object.entries(input.axes)) dials.set(`${name}.${axis}`, dial);
  }
  return dials;
}

/** Choices, and the stage. */
export function optionsOf(inputs: Inputs): Map<string, Options> {
  return new Map(Object.entries(inputs).filter((entry): entry is [string, Options] => 'options' in entry[1]));
}

export function stepperOf(inputs: Inputs): [name: string, input: Options] | undefined {
  return [...optionsOf(inputs)].find(([, { kind }]) => kind === 'stage');
}

export function indexOf({ options }: Options, value: Values[string] | undefined): number {
  return Object.keys(options).indexOf(String(value));
}

export function defaultsOf(inputs: Inputs, choices: Values = {}): Values {
  const all = [...dialsOf(inputs, choices), ...optionsOf(inputs)];
  return Object.fromEntries(all.map(([name, { value }]) => [name, value]));
}

/** The changes, with what follows from them for sliders that depend on a choice. */
export function withConsequences(inputs: Inputs, values: Values, changes: Values): Values {
  const all = { ...changes };
  for (const [name, dial] of dialsOf(inputs, { ...values, ...changes })) {
    const reset = dial.when?.value !== undefined && dial.when.choice in changes;
    if (dial.when) all[name] = constrain(dial, Number(changes[name] ?? (reset ? dial.value : values[name])));
  }
  return all;
}

export function decimalsOf({ step }: Dial): number {
  return String(step).split('.')[1]?.length ?? 0;
}

/** Wraps or clamps. A value within the range is left exactly as it is. */
export function constrain({ min, max, wraps, whole }: Dial, value: number): number {
  const span = max - min;
  const outside = value < min || value > max;
  const wrapped = wraps && outside ? value - span * Math.floor((value - min) / span) : value;
  return clamp(whole ? Math.round(wrapped) : wrapped, min, max);
}

/** To the slider's step, for values that come from a pointer. */
export function snap(dial: Dial, value: number): number {
  return constrain(dial, Number((Math.round(value / dial.step) * dial.step).toFixed(decimalsOf(dial))));
}

/** A number as people type it, perhaps with a true minus sign, a decimal comma or a degree sign. */
export function parseNumber(text: string): number | undefined {
  const plain = text
    .replace(/[０-９．－]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .replace(/[−–]/g, '-')
    .replace(/\s*°$/, '')
    .replace(',', '.');
  const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Points as `[x, y, z]`, in place of their sliders. */
export function grouped(inputs: Inputs, values: Values): Record<string, number | string | Vec3> {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [
      name,
      input.kind === 'point'
        ? eachCoordinate(input.value, (fixed, axis) => Number(values[`${name}.${AXES[axis]}`] ?? fixed))
        : (values[name] ?? input.value),
    ]),
  );
}

/** The inverse of `grouped`. */
export function ungrouped(given: Readonly<Record<string, number | string | readonly number[]>>): Values {
  return Object.fromEntries(
    Object.entries(given).flatMap(([name, value]) =>
      typeof value === 'object'
        ? value.map((each, axis) => [`${name}.${at(AXES, axis)}`, each])
        : [[name, value]],
    ),
  );
}

/** What `compute` is given: radians, points, and a stage that may be part of the way to the next. */
export function argumentsOf(inputs: Inputs, values: Values, position?: number): Record<string, unknown> {
  const given: Record<string, unknown> = grouped(inputs, values);
  for (const [name, input] of Object.entries(inputs)) {
    if (input.kind === 'dial' && input.degrees) given[name] = toRadians(Number(values[name]));
    if (input.kind === 'stage') {
      const index = indexOf(input, values[name]);
      given[name] = { name: values[name], index, position: position ?? index };
    }
  }
  return given;
}

/** The sliders that a handle's `move` asks for. */
export function fromHandle(inputs: Inputs, moved: Readonly<Record<string, number | Vec3>>): Values {
  const wanted = ungrouped(moved);
  const values: Record<string, number> = {};
  for (const [name, dial] of dialsOf(inputs)) {
    const value = Number(wanted[name]);
    if (Number.isFinite(value)) values[name] = snap(dial, dial.degrees ? toDegrees(value) : value);
  }
  return values;
}
