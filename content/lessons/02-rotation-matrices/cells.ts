export { finished } from './cells/finished.ts';
export { circle } from './cells/circle.ts';
export { turnedAxes } from './cells/turned-axes.ts';
export { aboutZ } from './cells/about-z.ts';
export { cycle } from './cells/cycle.ts';
export { leftHand } from './cells/left-hand.ts';
export { threeTurns } from './cells/three-turns.ts';
export { twoBugs } from './cells/two-bugs.ts';
