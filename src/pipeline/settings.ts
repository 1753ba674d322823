import { course, type Convention } from './convention.ts';
import type { DepthFormat } from './depth.ts';
import type { Light } from './light.ts';

export interface Settings {
  /** The one that the scene's matrices are in. The default is the course's. */
  readonly convention?: Convention;
  /** The default is a z-buffer. Sorting is by mean depth, in single precision, so that rounding cannot break a tie. */
  readonly hiding?: 'z-buffer' | 'sort';
  readonly depthFormat?: DepthFormat;
  /** Leave out the faces that point away. */
  readonly cull?: boolean;
  /** With none, each face is its own flat colour. */
  readonly light?: Light | undefined;
}

export function withDefaults(settings: Settings): Required<Settings> {
  const { convention = course, hiding = 'z-buffer', depthFormat = 'float32', cull = false, light } = settings;
  return { convention, hiding, depthFormat, cull, light };
}
