import type { Orbit } from '#figure/view.ts';
import type { Inputs } from './inputs.ts';
import { atRest, type Snapshot } from './link.ts';
import { glided, played, stagePosition } from './motion.ts';
import { indexOf, stepperOf, withConsequences, type Values } from './values.ts';

const GLIDE_SECONDS = 0.7;

interface Run<T> {
  readonly from: T;
  readonly since: number;
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** The live state of one cell. It has no timer: whoever shows it calls `advance` while it is `moving`. */
export class CellState {
  values: Values = $state.raw({});
  turned: Orbit = $state.raw([0, 0]);
  symbols: boolean = $state(false);
  /** The part of the figure that the reader is pointing at in the equation. */
  lit: string | undefined = $state();
  /** Where the geometry is, in stages. */
  position: number = $state(0);

  readonly #inputs: Inputs;
  #clock = 0;
  #playing: Readonly<Record<string, Run<number | string>>> = $state.raw({});
  #glide: (Run<Values> & { to: Values }) | undefined = $state.raw();
  #step: Run<number> | undefined = $state.raw();

  constructor(inputs: Inputs) {
    this.#inputs = inputs;
    this.restore(atRest(inputs));
  }

  get moving(): boolean {
    return Boolean(this.#glide ?? this.#step) || this.playing;
  }

  get playing(): boolean {
    return Object.keys(this.#playing).length > 0;
  }

  isPlaying(name: string): boolean {
    return name in this.#playing;
  }

  /** Jumps to a state, paused. */
  restore({ values, turned, symbols }: Snapshot): void {
    [this.values, this.turned, this.symbols] = [values, turned, symbols];
    [this.#playing, this.#glide, this.#step] = [{}, undefined, undefined];
    this.position = this.#stage;
  }

  /** The reader takes hold of some inputs, which stop playing. */
  set(changes: Values): void {
    const rest = this.#glide?.to;
    this.#glide = undefined;
    for (const name of Object.keys(changes)) this.#pause(name);
    this.#change(withConsequences(this.#inputs, this.values, { ...rest, ...changes }));
  }

  /** Plays these inputs, and pauses the others. */
  play(names: readonly string[]): void {
    this.#playing = {};
    for (const name of names) this.toggle(name);
  }

  /** Moves smoothly to other values, and pauses there. */
  glideTo(to: Values): void {
    this.#playing = {};
    if (prefersStillness()) this.#change(to);
    else this.#glide = { from: this.values, to, since: this.#clock };
  }

  toggle(name: string): void {
    const from = this.values[name];
    this.#glide = undefined;
    if (this.isPlaying(name)) this.#pause(name);
    else if (from !== undefined) this.#playing = { ...this.#playing, [name]: { from, since: this.#clock } };
  }

  advance(seconds: number): void {
    this.#clock += seconds;
    if (this.#glide) {
      const { from, to, since } = this.#glide;
      const t = (this.#clock - since) / GLIDE_SECONDS;
      this.#change(glided(this.#inputs, from, to, t));
      if (t >= 1) this.#glide = undefined;
    }
    for (const [name, input] of Object.entries(this.#inputs)) {
      const run = this.#playing[name];
      if (run) this.#change({ [name]: played(input, run.from, this.#clock - run.since) });
    }
    if (this.#step) {
      this.position = stagePosition(this.#step.from, this.#stage, this.#clock - this.#step.since);
      if (this.position === this.#stage) this.#step = undefined;
    }
  }

  get #stage(): number {
    const stepper = stepperOf(this.#inputs);
    return stepper ? indexOf(stepper[1], this.values[stepper[0]]) : 0;
  }

  #pause(name: string): void {
    this.#playing = Object.fromEntries(Object.entries(this.#playing).filter(([each]) => each !== name));
  }

  #change(changes: Values): void {
    if (Object.entries(changes).every(([name, value]) => this.values[name] === value)) return;
    const before = this.#stage;
    this.values = { ...this.values, ...changes };
    if (this.#stage === before) return;
    if (prefersStillness()) this.position = this.#stage;
    else this.#step = { from: this.position, since: this.#clock };
  }
}
