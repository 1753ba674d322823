// Each contender takes a mesh and a shot, and returns its canvas and a function that draws the mesh turned about y
// and waits for the pixels. All are right-handed, leave out back faces, and keep what they can between frames.
import * as THREE from 'three';
import { Projector } from 'three/addons/renderers/Projector.js';
import Zdog from 'zdog';
import { inConvention, openGL } from '#pipeline/convention.ts';
import { pack } from '#pipeline/fast/pack.ts';
import { FastRenderer } from '#pipeline/fast/renderer.ts';
import { translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder } from '#pipeline/matrix.ts';
import { cornersOf, normalOf } from '#pipeline/mesh.ts';
import { orthographic, perspective } from '#pipeline/projection.ts';
import { rotationY } from '#pipeline/rotation.ts';
import { colorIndexOf, PALETTE } from './meshes.ts';

export const [WIDTH, HEIGHT] = [800, 600];
const [ASPECT, FOV, NEAR, FAR] = [WIDTH / HEIGHT, 50, 0.5, 20];
const STYLES = PALETTE.map((color) => `rgb(${color.join()})`);

function newCanvas() {
  return Object.assign(document.createElement('canvas'), {
    width: WIDTH * devicePixelRatio,
    height: HEIGHT * devicePixelRatio,
  });
}

/** How much of the model's middle plane fits in the picture, from top to bottom. */
const heightAt = (distance) => 2 * distance * Math.tan(THREE.MathUtils.degToRad(FOV / 2));

export function ours(mesh, { distance, parallel }) {
  const canvas = newCanvas();
  const context = canvas.getContext('2d');
  const renderer = new FastRenderer(pack(mesh), canvas);
  const image = new ImageData(renderer.colors, canvas.width);
  const projection = parallel
    ? orthographic(ASPECT * heightAt(distance), heightAt(distance), NEAR, FAR)
    : perspective(THREE.MathUtils.degToRad(FOV), ASPECT, NEAR, FAR);
  const clipFromView = inConvention(projection, openGL);
  const settings = { convention: openGL, cull: true, hiding: parallel ? 'sort' : 'z-buffer' };
  const draw = (angle) => {
    const viewFromModel = inOrder(widen(rotationY(angle)), translation([0, 0, -distance]));
    const { left, top, width, height } = renderer.draw({ viewFromModel, clipFromView }, settings);
    context.putImageData(image, 0, 0, left, top, width, height);
    context.getImageData(0, 0, 1, 1);
  };
  return { canvas, draw };
}

function threeScene(mesh, { distance, parallel }, material, colorOf, order) {
  const geometry = new THREE.BufferGeometry()
    .setAttribute('position', new THREE.Float32BufferAttribute(mesh.vertices.flat(), 3))
    .setAttribute(
      'color',
      new THREE.Float32BufferAttribute(
        mesh.vertices.flatMap((_, vertex) => colorOf(colorIndexOf(vertex))),
        3,
      ),
    )
    .setIndex(mesh.faces.flatMap(({ corners }) => order.map((index) => corners[index])));
  const half = heightAt(distance) / 2;
  const camera = parallel
    ? new THREE.OrthographicCamera(-half * ASPECT, half * ASPECT, half, -half, NEAR, FAR)
    : new THREE.PerspectiveCamera(FOV, ASPECT, NEAR, FAR);
  camera.position.z = distance;
  const model = new THREE.Mesh(geometry, material);
  return { scene: new THREE.Scene().add(model), camera, model };
}

export function projector(mesh, shot) {
  const canvas = newCanvas();
  const context = canvas.getContext('2d');
  // The colour attribute carries an index into ready-made styles, so that no string is built in a frame.
  const material = new THREE.MeshBasicMaterial({ vertexColors: true });
  const { scene, camera, model } = threeScene(mesh, shot, material, (index) => [index, 0, 0], [0, 1, 2]);
  const projecting = new Projector();
  context.setTransform(canvas.width / 2, 0, 0, -canvas.height / 2, canvas.width / 2, canvas.height / 2);
  const draw = (angle) => {
    model.rotation.y = angle;
    context.clearRect(-1, -1, 2, 2);
    for (const { v1, v2, v3, color } of projecting.projectScene(scene, camera, true, true).elements) {
      context.fillStyle = STYLES[color.r];
      context.beginPath();
      context.moveTo(v1.positionScreen.x, v1.positionScreen.y);
      context.lineTo(v2.positionScreen.x, v2.positionScreen.y);
      context.lineTo(v3.positionScreen.x, v3.positionScreen.y);
      context.fill();
    }
    context.getImageData(0, 0, 1, 1);
  };
  return { canvas, draw };
}

export function zdog(mesh, { distance }) {
  // Zdog applies the pixel ratio itself, and its y points down.
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const illustration = new Zdog.Illustration({ element: canvas, zoom: HEIGHT / heightAt(distance) });
  const vector = ([x, y, z]) => ({ x, y: -y, z });
  for (const face of mesh.faces) {
    const corners = cornersOf(face, mesh.vertices);
    const color = STYLES[colorIndexOf(face.corners[0])];
    illustration.addChild(
      new Zdog.Shape({
        path: corners.map(vector),
        front: vector(normalOf(corners)),
        color,
        fill: true,
        stroke: false,
        backface: false,
      }),
    );
  }
  const draw = (angle) => {
    illustration.rotate.y = -angle;
    illustration.updateRenderGraph();
    illustration.ctx.getImageData(0, 0, 1, 1);
  };
  return { canvas, draw };
}

let sharedRenderer;

export function webGL(mesh, shot) {
  const renderer = (sharedRenderer ??= new THREE.WebGLRenderer({ antialias: false, alpha: true }));
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(WIDTH, HEIGHT);
  const material = new THREE.RawShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: `uniform mat4 projectionMatrix, modelViewMatrix; in vec3 position, color; flat out vec3 paint;
      void main() { paint = color; gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1)); }`,
    fragmentShader:
      'precision mediump float; flat in vec3 paint; out vec4 pixel; void main() { pixel = vec4(paint, 1); }',
  });
  // A flat colour comes from a triangle's last vertex.
  const { scene, camera, model } = threeScene(
    mesh,
    shot,
    material,
    (index) => PALETTE[index].map((value) => value / 255),
    [1, 2, 0],
  );
  const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
  const draw = (angle) => {
    model.rotation.y = angle;
    renderer.render(scene, camera);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  };
  return { canvas: renderer.domElement, draw };
}
