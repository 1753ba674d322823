// The software rasteriser against the browser's WebGL, on seeded random scenes.
import * as fc from 'fast-check';
import { inConvention, openGL, toWindow } from '#pipeline/convention.ts';
import { translation } from '#pipeline/homogeneous.ts';
import { transpose } from '#pipeline/matrix.ts';
import { merge, sheet } from '#pipeline/mesh.ts';
import { perspective } from '#pipeline/projection.ts';
import { snap } from '#pipeline/rasterize.ts';
import { render } from '#pipeline/render.ts';
import { stagesFor } from '#pipeline/stages.ts';
import { expect, test } from './support/test.ts';

const viewport = { width: 400, height: 300 };
const clipFromView = inConvention(perspective(1.2, 4 / 3, 1, 12), openGL);
const between = (min, max) =>
  fc.noBias(fc.integer({ min: min * 1000, max: max * 1000 })).map((value) => Math.fround(value / 1000));

function soups(nearestZ, seed) {
  const corner = fc.tuple(between(-5, 5), between(-4, 4), between(-9, nearestZ));
  return fc.sample(fc.array(fc.tuple(corner, corner, corner), { minLength: 24, maxLength: 24 }), {
    seed,
    numRuns: 8,
  });
}

/** Runs in the page. Triangle number i has i + 1 as its red. */
function drawWithWebGL({ triangles, matrix, width, height }) {
  const gl = new OffscreenCanvas(width, height).getContext('webgl2', { antialias: false, stencil: true });
  const program = gl.createProgram();
  const sources = {
    [gl.VERTEX_SHADER]:
      'uniform mat4 m; in vec3 p; flat out int id; void main() { id = gl_VertexID / 3; gl_Position = m * vec4(p, 1); }',
    [gl.FRAGMENT_SHADER]:
      'precision highp float; flat in int id; out vec4 c; void main() { c = vec4(float(id + 1) / 255., 0, 0, 1); }',
  };
  for (const [type, source] of Object.entries(sources)) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.uniformMatrix4fv(gl.getUniformLocation(program, 'm'), false, matrix);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(triangles.flat(2)), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.enable(gl.DEPTH_TEST);
  gl.drawArrays(gl.TRIANGLES, 0, triangles.length * 3);
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return {
    bits: gl.getParameter(gl.SUBPIXEL_BITS),
    reds: pixels.filter((_, byte) => byte % 4 === 0).toBase64(),
  };
}

for (const [name, scenes, crosses] of [
  ['in front of the eye', soups(-2, 1), false],
  ['crossing the near plane', soups(1.5, 2), true],
]) {
  test(`scenes ${name} agree with WebGL in 99.9% of their pixels`, async ({ page }) => {
    const { width, height } = viewport;
    const agreements = [];
    for (const triangles of await scenes) {
      expect(
        triangles.some((corners) => corners.some(([, , z]) => z > -1) && corners.some(([, , z]) => z < -1)),
      ).toBe(crosses);
      const { bits, reds } = await page.evaluate(drawWithWebGL, {
        triangles,
        matrix: transpose(clipFromView).flat(),
        ...viewport,
      });
      const theirs = Buffer.from(reds, 'base64');
      const mesh = merge(...triangles.map((corners) => sheet(corners, [0, 0, 0])));
      const scene = { mesh, viewFromModel: translation([0, 0, 0]), clipFromView, viewport };
      const toViewport = (point) => snap(toWindow(point, viewport, openGL), 2 ** bits);
      const { faces } = render(scene, {
        ...stagesFor(scene, { convention: openGL, depthFormat: 24 }),
        toViewport,
      });
      // WebGL's rows run from the bottom.
      const same = faces.filter(
        (face, pixel) =>
          face + 1 === theirs[(height - 1 - Math.floor(pixel / width)) * width + (pixel % width)],
      );
      expect(theirs.filter(Boolean).length / theirs.length).toBeGreaterThanOrEqual(0.4);
      agreements.push(same.length / faces.length);
    }
    if (process.env.PRINT_FIGURES) console.log(name, agreements);
    expect(Math.min(...agreements)).toBeGreaterThanOrEqual(0.999);
  });
}
