// A laid-out figure: flat shapes in CSS pixels, in painting order. Canvas and SVG both draw these.
import type { Vec2, Vec3 } from '#pipeline/vector.ts';
import type { Color } from './color.ts';
import type { Pixels } from './items.ts';
import type { Run } from './text.ts';

export const DASH = [5, 4];
export const HALO = 4;

export interface Stroke {
  readonly kind: 'stroke';
  readonly points: readonly Vec3[];
  readonly color: Color;
  readonly alpha: number;
  readonly width: number;
  readonly dashed: boolean;
}

export interface Fill {
  readonly kind: 'fill';
  readonly points: readonly Vec3[];
  readonly color: Color;
  readonly alpha: number;
}

export interface Disc {
  readonly kind: 'disc';
  readonly at: Vec3;
  readonly radius: number;
  readonly color: Color;
  readonly alpha: number;
}

export interface Text {
  readonly kind: 'text';
  readonly at: Vec3;
  /** From the anchor to the text's baseline, at the point where it is aligned. */
  readonly offset: Vec2;
  readonly align: 'start' | 'middle' | 'end';
  readonly runs: readonly Run[];
  readonly color: Color;
  readonly halo: boolean;
  readonly box: Box;
}

export type Box = readonly [left: number, top: number, right: number, bottom: number];

export interface Picture extends Pixels {
  readonly kind: 'picture';
  readonly box: Box;
}

export type Shape = Stroke | Fill | Disc | Text | Picture;

/** An opaque fill is also stroked this wide, so that no seam shows where two fills meet. */
export function seamOf({ alpha }: Fill): number {
  return alpha === 1 ? 0.7 : 0;
}
