// What a figure is made of. Positions are in the view's own units; widths and sizes are in CSS pixels.
import type { Rgb } from '#pipeline/mesh.ts';
import type { Vec2, Vec3 } from '#pipeline/vector.ts';
import type { Color, Tone } from './color.ts';

export type Position = Vec2 | Vec3;

interface Lightable {
  /** The item glows while the reader points at the equation's result with this part, or at `<part>.x`. */
  readonly part?: string | readonly string[];
  /** Drawn only while it glows. */
  readonly onlyLit?: boolean;
}

export interface LineStyle extends Lightable {
  readonly color?: Color;
  readonly width?: number;
  readonly alpha?: number;
  readonly dashed?: boolean;
  readonly closed?: boolean;
  readonly arrow?: boolean;
  /** What becomes of stretches behind an opaque face. The default is faint. */
  readonly behind?: 'faint' | 'hidden' | 'shown';
  /** Backdrop, such as a grid: labels need not keep off it. */
  readonly backdrop?: boolean;
}

export interface PolygonStyle extends Lightable {
  readonly fill: Color;
  /** Below 1, the polygon hides nothing. */
  readonly alpha?: number;
  readonly outline?: LineStyle;
  /** Left out when its corners run anticlockwise on the screen. */
  readonly oneSided?: boolean;
}

export interface DotStyle extends Lightable {
  readonly color?: Color;
  readonly radius?: number;
  readonly hollow?: boolean;
}

export type Side =
  'right' | 'above-right' | 'above' | 'above-left' | 'left' | 'below-left' | 'below' | 'below-right';

export interface LabelStyle {
  readonly color?: Color;
  /** The side it prefers. It moves round its anchor to keep off lines, dots and other labels. */
  readonly side?: Side;
  /** Sits exactly on its anchor, never moves, and has no halo: for lists, ticks and names on faces. */
  readonly pinned?: 'start' | 'middle' | 'end';
  readonly size?: number;
}

export interface HandleStyle {
  /** What is being moved, for screen readers. */
  readonly name: string;
  readonly color?: Tone;
  /** The line or plane that it moves in. The default is x and y. */
  readonly along?: readonly [Vec3] | readonly [Vec3, Vec3];
  /** The inputs that put it at `to`, in the units that `compute` takes. */
  readonly move: (to: Vec3) => Readonly<Record<string, number | Vec3>>;
}

export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly colors: Uint8ClampedArray<ArrayBuffer>;
}

export type Line = { readonly kind: 'line'; readonly points: readonly Position[] } & LineStyle;
export type Polygon = { readonly kind: 'polygon'; readonly points: readonly Position[] } & PolygonStyle;
export type Dot = { readonly kind: 'dot'; readonly at: Position } & DotStyle;
export type Label = { readonly kind: 'label'; readonly at: Position; readonly text: string } & LabelStyle;
export type Handle = { readonly kind: 'handle'; readonly at: Position } & HandleStyle;
export type Raster = { readonly kind: 'raster'; readonly corners: readonly [Vec2, Vec2] } & Pixels;
export type Item = Line | Polygon | Dot | Label | Handle | Raster;

/** Items in nested lists. `false` and `undefined` are skipped, as is any item that is not at a finite place. */
export type Items = Item | false | undefined | readonly Items[];

export function line(points: readonly Position[], style: LineStyle = {}): Line {
  return { kind: 'line', points, ...style };
}

/** A flat polygon. In a view of space it must be convex. */
export function polygon(points: readonly Position[], style: PolygonStyle): Polygon {
  return { kind: 'polygon', points, ...style };
}

/** A face of a model: its own colour, with a dark outline. */
export function face(points: readonly Position[], fill: Rgb, style: Partial<PolygonStyle> = {}): Polygon {
  return polygon(points, { fill, outline: { color: 'edge', width: 1.25, behind: 'hidden' }, ...style });
}

export function dot(at: Position, style: DotStyle = {}): Dot {
  return { kind: 'dot', at, ...style };
}

/** Text between dollar signs is set as maths, where `_` lowers the next character: `'$t_x$ = 2'`. */
export function label(at: Position, text: string, style: LabelStyle = {}): Label {
  return { kind: 'label', at, text, ...style };
}

/** A ring that the reader drags, or moves with the arrow keys. */
export function handle(at: Position, style: HandleStyle): Handle {
  return { kind: 'handle', at, ...style };
}

/** Rendered pixels, stretched between a top left and a bottom right corner of a flat view. */
export function raster({ width, height, colors }: Pixels, topLeft: Vec2, bottomRight: Vec2): Raster {
  return { kind: 'raster', corners: [topLeft, bottomRight], width, height, colors };
}

export function inSpace([x, y, z = 0]: Position): Vec3 {
  return [x, y, z];
}
