export { finished } from './cells/finished.ts';
export { similarTriangles } from './cells/similar-triangles.ts';
export { rays } from './cells/rays.ts';
export { dollyZoom } from './cells/dolly-zoom.ts';
export { toPixels } from './cells/to-pixels.ts';
export { blend } from './cells/blend.ts';
export { isometric } from './cells/isometric.ts';
export { pastTheEye } from './cells/past-the-eye.ts';
