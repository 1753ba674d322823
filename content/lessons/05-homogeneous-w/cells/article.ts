import type { Vec2 } from '#pipeline/vector.ts';

/** Half the width and height of the triangle article's window. */
export const WINDOW: Vec2 = [300, 300];
export const NAMES = ['A', 'B', 'C'];
