import type { Vec2, Vec3 } from '#pipeline/vector.ts';
import type { Items } from './items.ts';

/** Degrees. At yaw 0 the reader looks along +z; at 90, +z runs to the right. Positive pitch looks down. */
export type Orbit = readonly [yaw: number, pitch: number];

interface Framing {
  readonly title: string;
  /** What it shows, for readers who cannot see it. */
  readonly description: string;
  /** The width and height, in the view's units, that always fit. Their ratio must not change. */
  readonly size: Vec2;
  /** The canvas is exactly that size, scaled to fit, and shows nothing beyond it. */
  readonly window?: boolean;
}

export interface View extends Framing {
  readonly centre: Vec3;
  /** Present in a view of space. */
  readonly orbit?: Orbit;
  /** Parallel rays in place of the mild perspective. */
  readonly parallel?: boolean;
  readonly items: Items;
}

/** A drawing on paper, x right and y up. Items are painted in the order listed, and labels last. */
export function flat({ centre = [0, 0], ...framing }: Framing & { centre?: Vec2 }, items: Items): View {
  return { ...framing, centre: [...centre, 0], parallel: true, items };
}

/** A scene that the reader can orbit. Near things hide far ones, whatever the order of the items. */
export function space(
  framing: Framing & { centre?: Vec3; orbit: Orbit; parallel?: boolean },
  items: Items,
): View {
  return { centre: [0, 0, 0], ...framing, items };
}

export function aspectOf({ size: [width, height] }: View): number {
  return width / height;
}
