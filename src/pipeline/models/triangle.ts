import { sheet, type Mesh } from '../mesh.ts';
import { paints } from './colors.ts';

/** The corners A, B and C of the triangle article. */
// prettier-ignore
export const triangle: Mesh = sheet([[0, -0.5, 0], [0.5, 0.5, 0], [-0.5, 0.5, 0]], paints.gold);
