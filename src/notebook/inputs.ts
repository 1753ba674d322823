// The kinds of input that a cell can have.
import type { Quantity } from '#figure/color.ts';
import type { Vec3 } from '#pipeline/vector.ts';

/** One slider. Its numbers are those the reader sees: an angle's are degrees. */
export interface Dial {
  readonly kind: 'dial';
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly label: string;
  /** Its name for screen readers, where the label leans on the symbol. */
  readonly spoken?: string;
  /** TeX: the symbol that it has in the equation. */
  readonly symbol: string;
  readonly tone: Quantity;
  /** `compute` gets radians. */
  readonly degrees?: boolean;
  /** Past one end lies the other. */
  readonly wraps?: boolean;
  readonly whole?: boolean;
  /** Units a second. With a speed, it has play and pause. */
  readonly speed?: number;
  /** It has no effect, and is disabled. */
  readonly idle?: boolean;
  /** How it differs while one option of a choice is picked. Picking that choice resets it, if its default differs. */
  readonly when?: { readonly choice: string; readonly is: string } & Partial<
    Pick<Dial, 'value' | 'min' | 'idle'>
  >;
}

export interface Options<Name extends string = string, Kind = 'choice' | 'stage'> {
  readonly kind: Kind;
  readonly value: Name;
  readonly label: string;
  /** What each is called on screen, in order. */
  readonly options: Readonly<Record<Name, string>>;
}

export interface Point {
  readonly kind: 'point';
  readonly value: Vec3;
  readonly label: string;
  /** A slider for each coordinate that is free. */
  readonly axes: Readonly<Partial<Record<'x' | 'y' | 'z', Dial>>>;
}

export type Input = Dial | Options | Point;
export type Inputs = Readonly<Record<string, Input>>;

/** What `compute` gets for a stage. The equation follows `name`; the geometry follows `position`. */
export interface Stage<Name extends string = string> {
  readonly name: Name;
  readonly index: number;
  /** Runs smoothly from one index to the next while the figure is between stages. */
  readonly position: number;
}

type Look = Partial<Pick<Dial, 'step' | 'tone' | 'speed' | 'spoken' | 'when'>> &
  Pick<Dial, 'label' | 'symbol'>;
type Range = Pick<Dial, 'min' | 'max'>;

/** A number that clamps at its ends. */
export function bounded(value: number, settings: Range & Look): Dial {
  return { kind: 'dial', value, step: 0.01, tone: 'amount', ...settings };
}

/** A whole number that clamps at its ends. */
export function count(value: number, settings: Range & Look): Dial {
  return { ...bounded(value, { step: 1, ...settings }), whole: true };
}

/** An angle, in degrees, that clamps at its ends. */
export function tilt(value: number, settings: Range & Partial<Look>): Dial {
  const look = { step: 1, label: 'angle', symbol: '\\ang', tone: 'angle', speed: 30 } as const;
  return { kind: 'dial', value, degrees: true, ...look, ...settings };
}

/** An angle, in degrees, that goes all the way round. */
export function turn(value: number, { min = -180, ...look }: Partial<Look> & { min?: number } = {}): Dial {
  return { ...tilt(value, { label: 'turn', ...look, min, max: min + 360 }), wraps: true };
}

export function choice<Name extends string>(
  value: NoInfer<Name>,
  label: string,
  options: Record<Name, string>,
): Options<Name, 'choice'> {
  return { kind: 'choice', value, label, options };
}

/** The cell's stepper. A cell has one at most. */
export function stages<Name extends string>(
  value: NoInfer<Name>,
  options: Record<Name, string>,
): Options<Name, 'stage'> {
  return { kind: 'stage', value, label: 'Stage', options };
}

/** A point that is free along the axes given a range, and fixed along the others. */
export function point(
  value: Vec3,
  label: string,
  ranges: Partial<Record<'x' | 'y' | 'z', Range & Partial<Look>>>,
): Point {
  const axes = (['x', 'y', 'z'] as const).flatMap((axis, index) => {
    const range = ranges[axis];
    return range
      ? [[axis, bounded(value[index] ?? 0, { label: '', symbol: `\\${axis}`, tone: axis, ...range })]]
      : [];
  });
  return { kind: 'point', value, label, axes: Object.fromEntries(axes) };
}
