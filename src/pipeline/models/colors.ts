import type { Face, Rgb } from '../mesh.ts';
import { at } from '../vector.ts';

/** Face colours that stay apart from each other, and from both light and dark paper. */
export const paints = {
  coral: [226, 114, 91],
  sky: [116, 172, 223],
  gold: [240, 196, 90],
  sage: [132, 188, 138],
  lilac: [178, 150, 216],
  sand: [247, 216, 168],
  teal: [84, 176, 176],
  rose: [236, 160, 186],
  olive: [176, 180, 96],
  slate: [134, 146, 172],
  peach: [242, 172, 124],
  clay: [176, 128, 102],
} as const satisfies Record<string, Rgb>;

/** Gives each list of corners the next colour. */
export function painted(faces: readonly (readonly number[])[]): Face[] {
  const colors: Rgb[] = Object.values(paints);
  return faces.map((corners, index) => ({ corners, color: at(colors, index % colors.length) }));
}
