// Each preset against gl-matrix, three.js, and what its API's specification says.
import * as fc from 'fast-check';
import { glMatrix, mat3, mat4, quat } from 'gl-matrix';
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { lookAt } from '#pipeline/camera.ts';
import {
  direct3D,
  frustumPlanes,
  inConvention,
  openGL,
  reversedZ,
  toWindow,
  vulkan,
  webGPU,
} from '#pipeline/convention.ts';
import { determinant } from '#pipeline/facing.ts';
import { divideByW, widen } from '#pipeline/homogeneous.ts';
import { normalMatrix } from '#pipeline/light.ts';
import { transform } from '#pipeline/matrix.ts';
import { orthographicOffCentre, perspective, perspectiveOffCentre } from '#pipeline/projection.ts';
import { compose, fromAxisAngle, slerp, toAxisAngle, toMatrix } from '#pipeline/quaternion.ts';
import { anAngle, aVector, between, expectClose, forAll } from '../support.ts';

glMatrix.setMatrixArrayType(Array);
const stored = (rows) => rows.flatMap((_, column) => rows.map((row) => row[column]));
const mirrored = (before, matrix, after) =>
  mat4.scale([], mat4.multiply([], mat4.fromScaling([], after), matrix), before);

// OpenGL clips to -w ≤ z ≤ w and the others to 0 ≤ z ≤ w. In Vulkan alone, y = -1 is the top of the framebuffer.
describe.each([
  { name: 'OpenGL', preset: openGL, z: -1, top: 1, near: -1, far: 1 },
  { name: 'Direct3D', preset: direct3D, z: 1, top: 1, near: 0, far: 1 },
  { name: 'Vulkan', preset: vulkan, z: -1, top: -1, near: 0, far: 1 },
  { name: 'WebGPU', preset: webGPU, z: -1, top: 1, near: 0, far: 1 },
  { name: 'WebGPU with reversed z', preset: reversedZ(webGPU), z: -1, top: 1, near: 1, far: 0 },
])('$name', ({ preset, z, top, near: nearDepth, far: farDepth }) => {
  /** The libraries are right-handed, with y up. */
  const adapted = (matrix) => mirrored([1, 1, -z], matrix, [1, top, 1]);

  test('the corners of the frustum land where the specification puts them', () => {
    const projection = inConvention(perspective(Math.PI / 2, 2, 1, 9), preset);
    const [nearTopLeft, farBottomRight] = [
      [-2, 1, z, 1],
      [18, -9, 9 * z, 1],
    ].map((corner) => divideByW(transform(projection, corner)));
    expectClose(
      [nearTopLeft, farBottomRight],
      [
        [-1, top, nearDepth],
        [1, -top, farDepth],
      ],
    );
    const pixels = [nearTopLeft, farBottomRight].map((point) =>
      toWindow(point, { width: 800, height: 400 }, preset),
    );
    expectClose(pixels, [
      [0, 0, Number(nearDepth > farDepth)],
      [800, 400, Number(nearDepth < farDepth)],
    ]);
    const beyond = [
      [0, 0, 0.9],
      [0, 0, 9.1],
      [-4.1, 0, 2],
      [4.1, 0, 2],
      [0, -2.1, 2],
      [0, 2.1, 2],
      [0, 0, 2],
    ];
    const failing = beyond.map(([x, y, depth]) =>
      frustumPlanes(preset).findIndex((plane) => plane(transform(projection, [x, y, depth * z, 1])) < 0),
    );
    expect(failing).toEqual([0, 1, 2, 3, 4, 5, -1]);
  });

  test('projections', () =>
    forAll(
      between(0.2, 2.8),
      between(0.3, 3),
      aVector(2),
      between(0.01, 2),
      between(3, 100),
      (fov, aspect, [left, bottom], near, far) => {
        const bounds = { left, right: left + aspect, bottom, top: bottom + fov };
        const system = nearDepth < 0 ? THREE.WebGLCoordinateSystem : THREE.WebGPUCoordinateSystem;
        const edges = [left, bounds.right, bounds.top, bottom, near, far, system, nearDepth > farDepth];
        const ours = (matrix) => stored(inConvention(matrix, preset));
        expectClose(
          ours(perspectiveOffCentre(bounds, near, far)),
          adapted(new THREE.Matrix4().makePerspective(...edges).elements),
        );
        expectClose(
          ours(orthographicOffCentre(bounds, near, far)),
          adapted(new THREE.Matrix4().makeOrthographic(...edges).elements),
        );
        const [symmetric, box] =
          nearDepth < 0 ? [mat4.perspectiveNO, mat4.orthoNO] : [mat4.perspectiveZO, mat4.orthoZO];
        const planes = nearDepth > farDepth ? [far, near] : [near, far];
        expectClose(
          ours(perspective(fov, aspect, near, far)),
          adapted(symmetric([], fov, aspect, ...planes)),
        );
        expectClose(
          ours(orthographicOffCentre(bounds, near, far)),
          adapted(box([], left, bounds.right, bottom, bounds.top, ...planes)),
        );
      },
    ));

  test('lookAt', () =>
    forAll(aVector(3), aVector(3), aVector(3), (...points) => {
      const flip = [1, 1, -z];
      const [eye, target, up] = points.map((point) => point.map((value, axis) => value * flip[axis]));
      const ours = stored(lookAt(...points, preset));
      expectClose(ours, mirrored(flip, mat4.lookAt([], eye, target, up), flip));
      const placed = new THREE.Matrix4()
        .lookAt(...[eye, target, up].map((point) => new THREE.Vector3(...point)))
        .setPosition(...eye);
      expectClose(ours, mirrored(flip, placed.invert().elements, flip));
    }));
});

test('the determinant, and the normal matrix', () =>
  forAll(fc.tuple(aVector(3), aVector(3), aVector(3)), (rows) => {
    const volume = mat3.determinant(stored(rows));
    expectClose(determinant(rows), volume);
    const inverseTranspose = mat3.normalFromMat4([], stored(widen(rows)));
    expectClose(
      stored(normalMatrix(widen(rows))),
      inverseTranspose.map((value) => value * Math.abs(volume)),
      1e-7,
    );
  }));

test('quaternions', () =>
  forAll(aVector(3), anAngle, aVector(3), anAngle, between(0, 1), (axisA, angleA, axisB, angleB, t) => {
    const [a, b] = [fromAxisAngle(axisA, angleA), fromAxisAngle(axisB, angleB)];
    expectClose(
      a,
      new THREE.Quaternion().setFromAxisAngle(new THREE.Vector3(...axisA).normalize(), angleA).toArray(),
    );
    expectClose(stored(widen(toMatrix(a))), mat4.fromRotation([], angleA, axisA));
    expectClose(compose(a, b), quat.multiply([], a, b));
    expectClose(slerp(a, b, t), quat.slerp([], a, b, t), 1e-6);
    expectClose(slerp(a, a, t), a, 1e-7);
    const { axis, angle } = toAxisAngle(a);
    expect(angle >= 0 && angle <= Math.PI).toBe(true);
    expectClose(mat4.fromRotation([], angle, axis), mat4.fromRotation([], angleA, axisA));
  }));
