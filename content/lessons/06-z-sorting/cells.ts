export { finished } from './cells/finished.ts';
export { listOrder } from './cells/list-order.ts';
export { meanDepth } from './cells/mean-depth.ts';
export { painting } from './cells/painting.ts';
export { bigFloor } from './cells/big-floor.ts';
export { isometric } from './cells/isometric.ts';
export { crossing } from './cells/crossing.ts';
export { cycle } from './cells/cycle.ts';
