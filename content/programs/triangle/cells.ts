export { triangle } from './triangle.ts';
