import { clipSegment } from './clip.ts';
import { course, frustumPlanes, toWindow, type Convention } from './convention.ts';
import { asPoint, divideByW } from './homogeneous.ts';
import { multiply, transform } from './matrix.ts';
import { edgesOf, type Rgb } from './mesh.ts';
import { snap } from './rasterize.ts';
import { NO_FACE, render, type Frame, type Scene } from './render.ts';
import { stagesFor } from './stages.ts';
import { at, clamp, mix, type Vec3, type Vec4 } from './vector.ts';

export interface WireframeSettings {
  readonly color: Rgb;
  readonly convention?: Convention;
  /** Leave out the stretches of an edge that a face covers. */
  readonly hideLines?: boolean;
}

/** Calls `plot` once for each column that a line crosses, or for each row if it is steep. */
export function rasterizeLine(
  from: Vec3,
  to: Vec3,
  plot: (column: number, row: number, depth: number) => void,
): void {
  const axis = Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]) ? 0 : 1;
  const [first, last] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
  for (let step = Math.floor(first); step <= last; step++) {
    const t = first === last ? 0 : clamp((step + 0.5 - from[axis]) / (to[axis] - from[axis]), 0, 1);
    const [x, y, depth] = mix(from, to, t);
    plot(axis === 0 ? step : Math.floor(x), axis === 1 ? step : Math.floor(y), depth);
  }
}

/** The mesh's edges, one pixel wide on a clear background. A polygon's diagonals are not among them. */
export function renderWireframe(scene: Scene, settings: WireframeSettings): Omit<Frame, 'faces' | 'depths'> {
  const { color, convention = course, hideLines = false } = settings;
  const { mesh, viewport } = scene;
  const { width, height } = viewport;
  const colors = new Uint8ClampedArray(width * height * 4);
  const solid = hideLines ? render(scene, stagesFor(scene, { convention })) : undefined;
  const clipFromModel = multiply(scene.clipFromView, scene.viewFromModel);
  const planes = frustumPlanes(convention);

  // A line runs up to half a pixel off the centres where depths were taken, so it is hidden only if this pixel and
  // the four beside it all show something nearer, that is not one of its own faces.
  const covers = (
    { faces, depths }: Frame,
    column: number,
    row: number,
    depth: number,
    ends: readonly number[],
  ): boolean => {
    const pixel = clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1);
    const face = at(faces, pixel);
    if (face === NO_FACE || ends.every((end) => at(mesh.faces, face).corners.includes(end))) return false;
    return convention.reversed
      ? at(depths, pixel) > Math.fround(depth)
      : at(depths, pixel) < Math.fround(depth);
  };
  // prettier-ignore
  const near = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]] as const;

  for (const ends of edgesOf(mesh)) {
    const inClip = (end: number): Vec4 => transform(clipFromModel, asPoint(at(mesh.vertices, end)));
    const kept = planes.reduce<[Vec4, Vec4] | undefined>(
      (segment, plane) => segment && clipSegment<Vec4>(...segment, plane),
      [inClip(ends[0]), inClip(ends[1])],
    );
    if (!kept) continue;
    const onScreen = (point: Vec4): Vec3 => snap(toWindow(divideByW(point), viewport, convention));
    rasterizeLine(onScreen(kept[0]), onScreen(kept[1]), (column, row, depth) => {
      if (column < 0 || row < 0 || column >= width || row >= height) return;
      if (solid && near.every(([right, down]) => covers(solid, column + right, row + down, depth, ends)))
        return;
      colors.set([...color, 255], (row * width + column) * 4);
    });
  }
  return { width, height, colors };
}
