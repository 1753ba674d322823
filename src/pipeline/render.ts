import { clipPolygon, nearPlane } from './clip.ts';
import { asPoint, divideByW } from './homogeneous.ts';
import { transform, type Mat4 } from './matrix.ts';
import { cornersOf, transformMesh, type Mesh } from './mesh.ts';
import { rasterize, type Plot, type Triangle } from './rasterize.ts';
import { backToFront } from './sort.ts';
import { at, type Vec3, type Vec4 } from './vector.ts';
import { toViewport, type Viewport } from './viewport.ts';

export interface Scene {
  readonly mesh: Mesh;
  readonly viewFromModel: Mat4;
  readonly clipFromView: Mat4;
  readonly viewport: Viewport;
}

/** The steps of `render`. Any of them can be replaced. */
export interface Stages {
  /** Given each face's corners in view space, the indices of the faces to paint, in order. */
  readonly order: (faces: readonly (readonly Vec3[])[]) => readonly number[];
  readonly clip: (corners: readonly Vec4[]) => readonly Vec4[];
  readonly divide: (point: Vec4) => Vec3;
  readonly toViewport: (point: Vec3, viewport: Viewport) => Vec3;
  readonly rasterize: (triangle: Triangle, viewport: Viewport, plot: Plot) => void;
  readonly depthTest: (depth: number, stored: number) => boolean;
}

/** Pixels run left to right, then top to bottom. */
export interface Frame extends Viewport {
  /** The index of the face that each pixel shows, or `NO_FACE`. */
  readonly faces: Int32Array;
  readonly depths: Float64Array;
}

export const NO_FACE = -1;

/** Far faces first, and whatever is painted later covers what was there. */
export const paintersOrder: Stages = {
  order: (faces) => backToFront(faces),
  clip: (corners) => clipPolygon(corners, nearPlane),
  divide: divideByW,
  toViewport,
  rasterize,
  depthTest: () => true,
};

/** Faces in any order, and each pixel keeps the nearest. */
export const zBuffer: Stages = {
  ...paintersOrder,
  order: (faces) => faces.map((_, index) => index),
  depthTest: (depth, stored) => depth < stored,
};

export function render({ mesh, viewFromModel, clipFromView, viewport }: Scene, stages: Stages): Frame {
  const { width, height } = viewport;
  const faces = new Int32Array(width * height).fill(NO_FACE);
  const depths = new Float64Array(width * height).fill(Infinity);
  const { vertices } = transformMesh(viewFromModel, mesh);
  const inView = mesh.faces.map((face) => cornersOf(face, vertices));

  for (const face of stages.order(inView)) {
    const inClip = at(inView, face).map((corner) => transform(clipFromView, asPoint(corner)));
    const corners = stages.clip(inClip).map((corner) => stages.toViewport(stages.divide(corner), viewport));
    const plot: Plot = (column, row, depth) => {
      const pixel = row * width + column;
      if (!stages.depthTest(depth, at(depths, pixel))) return;
      faces[pixel] = face;
      depths[pixel] = depth;
    };
    for (let last = 2; last < corners.length; last++) {
      stages.rasterize([at(corners, 0), at(corners, last - 1), at(corners, last)], viewport, plot);
    }
  }
  return { width, height, faces, depths };
}

/** The frame as red, green, blue and alpha bytes: each face in its colour, on a clear background. */
export function colorsOf({ faces }: Frame, mesh: Mesh): Uint8ClampedArray<ArrayBuffer> {
  const colors = new Uint8ClampedArray(faces.length * 4);
  faces.forEach((face, pixel) => {
    if (face === NO_FACE) return;
    colors.set(at(mesh.faces, face).color, pixel * 4);
    colors[pixel * 4 + 3] = 255;
  });
  return colors;
}
