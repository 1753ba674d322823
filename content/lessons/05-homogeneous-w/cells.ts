export { finished } from './cells/finished.ts';
export { fixedOrigin } from './cells/fixed-origin.ts';
export { shear } from './cells/shear.ts';
export { pointsAndDirections } from './cells/points-and-directions.ts';
export { ray } from './cells/ray.ts';
export { fillInW } from './cells/fill-in-w.ts';
export { oneMatrix } from './cells/one-matrix.ts';
export { throughTheEye } from './cells/through-the-eye.ts';
