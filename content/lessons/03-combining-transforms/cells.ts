export { finished } from './cells/finished.ts';
export { stretch } from './cells/stretch.ts';
export { oneThenAnother } from './cells/one-then-another.ts';
export { eitherOrder } from './cells/either-order.ts';
export { twoNotations } from './cells/two-notations.ts';
export { inMemory } from './cells/in-memory.ts';
export { drift } from './cells/drift.ts';
export { threePrograms } from './cells/three-programs.ts';
