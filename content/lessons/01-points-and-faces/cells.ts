export { finished } from './cells/finished.ts';
export { address } from './cells/address.ts';
export { eightPoints } from './cells/eight-points.ts';
export { sixFaces } from './cells/six-faces.ts';
export { order } from './cells/order.ts';
export { shared } from './cells/shared.ts';
export { golden } from './cells/golden.ts';
export { dropZ } from './cells/drop-z.ts';
