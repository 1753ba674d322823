export { dodecahedron } from './dodecahedron.ts';
