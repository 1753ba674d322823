// The pipeline against gl-matrix and three.js. Both store matrices column by column, and look along -z.
import * as fc from 'fast-check';
import { glMatrix, mat2, mat4, vec3, vec4 } from 'gl-matrix';
import * as THREE from 'three';
import { test } from 'vitest';
import { toDegrees, toRadians } from '#pipeline/angle.ts';
import {
  asDirection,
  asPoint,
  divideByW,
  divideByW2D,
  translation,
  translation2D,
  widen,
} from '#pipeline/homogeneous.ts';
import { inOrder, multiply, scaling, transform, transpose } from '#pipeline/matrix.ts';
import { normalOf } from '#pipeline/mesh.ts';
import { fieldOfView, project } from '#pipeline/pinhole.ts';
import { depthIntoW, ontoPlane, orthographic, perspective } from '#pipeline/projection.ts';
import { onCircle, rotation2D, rotationX, rotationXYZ, rotationY, rotationZ } from '#pipeline/rotation.ts';
import { cross, dot, mix, normalize } from '#pipeline/vector.ts';
import { aMatrix, anAngle, aVector, between, expectClose, forAll } from '../support.ts';

glMatrix.setMatrixArrayType(Array);
const stored = (rows) => rows.flatMap((_, column) => rows.map((row) => row[column]));
const lookingAlongZ = (matrix) => mat4.scale([], matrix, [1, 1, -1]);

test('vector arithmetic', () =>
  forAll(aVector(3), aVector(3), between(-1, 2), (a, b, t) => {
    expectClose(dot(a, b), vec3.dot(a, b));
    expectClose(cross(a, b), vec3.cross([], a, b));
    expectClose(mix(a, b, t), vec3.lerp([], a, b, t));
    expectClose(normalize(a), vec3.normalize([], a));
  }));

test('matrix arithmetic', () =>
  forAll(aMatrix, aMatrix, aVector(4), (a, b, v) => {
    expectClose(transform(a, v), vec4.transformMat4([], v, stored(a)));
    expectClose(stored(multiply(a, b)), mat4.multiply([], stored(a), stored(b)));
    expectClose(
      stored(inOrder(a, b)),
      new THREE.Matrix4().set(...a.flat()).premultiply(new THREE.Matrix4().set(...b.flat())).elements,
    );
    expectClose(stored(transpose(a)), mat4.transpose([], stored(a)));
  }));

test('rotations', () =>
  forAll(anAngle, anAngle, anAngle, (x, y, z) => {
    expectClose(stored(widen(rotationX(x))), mat4.fromXRotation([], x));
    expectClose(stored(widen(rotationY(y))), mat4.fromYRotation([], y));
    expectClose(stored(widen(rotationZ(z))), mat4.fromZRotation([], z));
    expectClose(stored(rotation2D(z)), mat2.fromRotation([], z));
    expectClose(
      stored(widen(rotationXYZ(x, y, z))),
      new THREE.Matrix4().makeRotationFromEuler(new THREE.Euler(x, y, z, 'ZYX')).elements,
    );
    expectClose(onCircle(x, z), new THREE.Vector2(x, 0).rotateAround(new THREE.Vector2(), z).toArray());
    expectClose([toRadians(x), toDegrees(x)], [THREE.MathUtils.degToRad(x), THREE.MathUtils.radToDeg(x)]);
  }));

test('translation and scaling', () =>
  forAll(aVector(3), aVector(3), (offset, v) => {
    expectClose(stored(translation(offset)), mat4.fromTranslation([], offset));
    expectClose(stored(widen(scaling(...offset))), mat4.fromScaling([], offset));
    expectClose(
      stored(translation2D(offset)),
      new THREE.Matrix3().makeTranslation(offset[0], offset[1]).elements,
    );
    expectClose(transform(translation(offset), asDirection(v)), [...v, 0]);
  }));

test('the divide', () =>
  forAll(aMatrix, aVector(3), (matrix, v) => {
    const clip = transform(matrix, asPoint(v));
    fc.pre(Math.abs(clip[3]) > 0.01);
    const expected = new THREE.Vector3(...v)
      .applyMatrix4(new THREE.Matrix4().set(...matrix.flat()))
      .toArray();
    expectClose(divideByW(clip), expected, 1e-6);
    expectClose(divideByW2D([clip[0], clip[1], clip[3]]), expected.slice(0, 2), 1e-6);
  }));

test('projections with depth from 0 to 1', () =>
  forAll(between(0.2, 2.8), between(0.3, 3), between(0.01, 2), between(3, 100), (fov, aspect, near, far) => {
    expectClose(
      stored(perspective(fov, aspect, near, far)),
      lookingAlongZ(mat4.perspectiveZO([], fov, aspect, near, far)),
    );
    const box = new THREE.Matrix4().makeOrthographic(
      -aspect,
      aspect,
      fov,
      -fov,
      near,
      far,
      THREE.WebGPUCoordinateSystem,
    );
    expectClose(stored(orthographic(2 * aspect, 2 * fov, near, far)), lookingAlongZ(box.elements));
  }));

test('every form of the pinhole draws what a three.js camera sees', () =>
  forAll(aVector(3, 2), between(0.3, 5), between(2.5, 9), ([x, y, z], focal, distance) => {
    const camera = new THREE.PerspectiveCamera();
    camera.filmGauge = 2;
    camera.setFocalLength(focal);
    const seen = new THREE.Vector3(x, y, -z - distance).project(camera).toArray().slice(0, 2);
    expectClose(toDegrees(fieldOfView(2, focal)), camera.fov);
    expectClose(project([x, y, z], focal, distance), seen);
    expectClose(divideByW(transform(depthIntoW(focal), [x, y, z + distance, 1])), [...seen, 1]);
    expectClose(divideByW(transform(ontoPlane(focal), [x, y, z + distance, 1])), [...seen, focal]);
  }));

test('normals', () =>
  forAll(aVector(3), aVector(3), aVector(3), (...corners) => {
    const triangle = new THREE.Triangle(...corners.map((corner) => new THREE.Vector3(...corner)));
    expectClose(
      normalOf(corners),
      triangle
        .getNormal(new THREE.Vector3())
        .multiplyScalar(2 * triangle.getArea())
        .toArray(),
    );
  }));
