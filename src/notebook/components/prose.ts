// The components that a lesson's MDX can use, with no import.
export { default as Answer } from './Answer.astro';
export { default as Cell } from './Cell.astro';
export { default as Column } from './Column.astro';
export { default as Maths } from './Maths.astro';
export { default as Predict } from './Predict.astro';
export { default as Row } from './Row.astro';
export { default as Set } from './Set.astro';
export { default as Value } from './Value.astro';
