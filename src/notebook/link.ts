// A cell's state in a URL: `?<id>.<input>=<value>`, with `<id>-orbit` and `<id>-symbols` for how it is looked at.
import type { Orbit } from '#figure/view.ts';
import { clamp } from '#pipeline/vector.ts';
import type { Inputs } from './inputs.ts';
import {
  constrain,
  defaultsOf,
  dialsOf,
  grouped,
  optionsOf,
  parseNumber,
  ungrouped,
  type Values,
} from './values.ts';

export interface Snapshot {
  readonly values: Values;
  /** How far the reader has orbited. */
  readonly turned: Orbit;
  readonly symbols: boolean;
}

export function atRest(inputs: Inputs): Snapshot {
  return { values: defaultsOf(inputs), turned: [0, 0], symbols: false };
}

function parseList(text: string | null, shortest: number, longest: number): number[] {
  const numbers = (text ?? '').split(',').map(parseNumber);
  const fits = numbers.length >= shortest && numbers.length <= longest;
  return fits && numbers.every((number) => number !== undefined) ? numbers : [];
}

export function mentions(id: string, query: URLSearchParams): boolean {
  return [...query.keys()].some((key) => key.startsWith(`${id}.`) || key.startsWith(`${id}-`));
}

/** Whatever the query leaves out, or gives nonsense for, takes its default. */
export function readLink(id: string, inputs: Inputs, query: URLSearchParams): Snapshot {
  const choices: Record<string, string> = {};
  for (const [name, { options }] of optionsOf(inputs)) {
    const wanted = query.get(`${id}.${name}`)?.trim().toLowerCase();
    const option = Object.keys(options).find((each) => each.toLowerCase() === wanted);
    if (option) choices[name] = option;
  }
  const values = { ...defaultsOf(inputs, choices), ...choices };
  const coordinates: Record<string, number | string> = {};
  for (const [name, input] of Object.entries(inputs)) {
    if (input.kind !== 'point') continue;
    Object.assign(
      coordinates,
      ungrouped({ [name]: parseList(query.get(`${id}.${name}`), input.axes.z ? 3 : 2, 3) }),
    );
  }
  for (const [name, dial] of dialsOf(inputs, choices)) {
    const value = parseNumber(query.get(`${id}.${name}`) ?? '') ?? coordinates[name];
    if (value !== undefined) values[name] = constrain(dial, Number(value));
  }
  const [yaw = 0, pitch = 0] = parseList(query.get(`${id}-orbit`), 2, 2);
  return {
    values,
    turned: [yaw % 360, clamp(pitch, -180, 180)],
    symbols: query.get(`${id}-symbols`) === '1',
  };
}

/** The query and fragment that open the cell in this state. */
export function writeLink(id: string, inputs: Inputs, { values, turned, symbols }: Snapshot): string {
  const pairs = Object.entries(grouped(inputs, values)).map(
    ([name, value]) => `${id}.${name}=${String(value)}`,
  );
  if (turned.some(Boolean)) pairs.push(`${id}-orbit=${turned.join()}`);
  if (symbols) pairs.push(`${id}-symbols=1`);
  return `?${pairs.join('&')}#${id}`;
}
