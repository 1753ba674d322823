// Runs in the browser: the pipeline's races.
import { vec3 } from 'gl-matrix';
import { course } from '#pipeline/convention.ts';
import { pack } from '#pipeline/fast/pack.ts';
import { FastRenderer } from '#pipeline/fast/renderer.ts';
import { projectAll, Projected } from '#pipeline/fast/vertices.ts';
import { translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder, transpose } from '#pipeline/matrix.ts';
import { perspective } from '#pipeline/projection.ts';
import { rotationY } from '#pipeline/rotation.ts';
import { HEIGHT, ours, projector, webGL, WIDTH, zdog } from './contenders.ts';
import { meshOf } from './meshes.ts';
import { race } from './race.ts';

const viewport = { width: WIDTH, height: HEIGHT };
const clipFromView = perspective(0.9, WIDTH / HEIGHT, 0.5, 20);
const poseAt = (angle, distance) => ({
  clipFromView,
  viewFromModel: inOrder(widen(rotationY(angle)), translation([0, 0, distance])),
});

/** The picture's mean red, green and blue in blocks of 20 pixels, over which antialiasing makes little difference. */
function blocksOf({ canvas, draw }) {
  draw(1);
  const context = new OffscreenCanvas(WIDTH / 20, HEIGHT / 20).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(canvas, 0, 0, WIDTH / 20, HEIGHT / 20);
  return context.getImageData(0, 0, WIDTH / 20, HEIGHT / 20).data;
}

/** Of the blocks that either picture covers, the share that both cover in much the same colour. */
function likeness(one, other) {
  let [covered, alike] = [0, 0];
  for (let start = 0; start < one.length; start += 4) {
    if (Math.max(one[start + 3], other[start + 3]) < 128) continue;
    covered++;
    alike += Number(
      other[start + 3] > 40 &&
        [0, 1, 2].every((channel) => Math.abs(one[start + channel] - other[start + channel]) < 24),
    );
  }
  return alike / covered;
}

/** Zdog has no perspective, so sorted frames are drawn with parallel rays. */
export async function frames({ shape, triangles, distance, sorted }) {
  const mesh = meshOf(shape, triangles);
  const makers = Object.entries(sorted ? { ours, projector, zdog } : { ours, webGL });
  const contenders = makers.map(([name, make]) => [name, make(mesh, { distance, parallel: sorted })]);
  const [ourBlocks, ...theirs] = contenders.map(([, contender]) => blocksOf(contender));
  const calls = triangles < 5000 ? 12 : triangles < 50_000 ? 3 : 1;
  const times = await race(
    Object.fromEntries(contenders.map(([name, { draw }]) => [name, (call) => draw(0.4 + call)])),
    { calls, rounds: 5 },
  );
  return { ...times, likeness: Math.min(...theirs.map((blocks) => likeness(ourBlocks, blocks))) };
}

/** Ours also tests each point against the frustum, and takes it on to its pixel. */
export function transforms() {
  const points = meshOf('knot', 2_000_000).vertices;
  const { viewFromModel } = poseAt(1, 6);
  const matrix = inOrder(viewFromModel, clipFromView);
  const [positions, projected] = [new Float64Array(points.flat()), new Projected(points.length)];
  const theirMatrix = new Float32Array(transpose(matrix).flat());
  const [vectors, results] = [
    points.map((point) => vec3.fromValues(...point)),
    points.map(() => vec3.create()),
  ];
  const [flat, flatResults] = [new Float32Array(positions), new Float32Array(positions.length)];
  return race(
    {
      ours: () => projectAll(positions, matrix, viewport, course, projected),
      vectors() {
        for (let index = 0; index < vectors.length; index++)
          vec3.transformMat4(results[index], vectors[index], theirMatrix);
      },
      forEach() {
        flatResults.set(flat);
        vec3.forEach(flatResults, 0, 0, 0, vec3.transformMat4, theirMatrix);
      },
    },
    { calls: 3 },
  );
}

const kept = new Map();

/** Makes a renderer and keeps it, so that its memory can be measured from outside. */
export function keep(triangles) {
  const renderer = new FastRenderer(pack(meshOf('knot', triangles)), viewport);
  renderer.draw(poseAt(0, 5), { hiding: 'sort' });
  kept.set(triangles, renderer);
}

export function growth(hiding) {
  const contenders = [...kept].map(([triangles, renderer]) => [
    triangles,
    (call) => renderer.draw(poseAt(call, 5), { hiding, cull: true }),
  ]);
  return race(Object.fromEntries(contenders), { calls: 3 });
}

/** Frames from so close that the mesh crosses the frustum, in every way of drawing. Returns how many there were. */
export function drawEveryWay(triangles) {
  const lights = [undefined, false, true].map((smooth) =>
    smooth === undefined ? smooth : { toward: [0, 0.6, -0.8], ambient: 0.2, smooth },
  );
  const ways = [{ hiding: 'sort' }, {}, { depthFormat: 16 }].flatMap((way) =>
    lights.map((light) => ({ ...way, light })),
  );
  for (const settings of ways) kept.get(triangles).draw(poseAt(1, 1.5), settings);
  return ways.length;
}
