// Ten scenes that break naive renderers, stated in OpenGL's convention. Each is drawn by both paths.
import { describe, expect, test } from 'vitest';
import { lookAt } from '#pipeline/camera.ts';
import { inConvention, openGL, reversedZ } from '#pipeline/convention.ts';
import { pack } from '#pipeline/fast/pack.ts';
import { FastRenderer } from '#pipeline/fast/renderer.ts';
import { asPoint, divideByW, widen } from '#pipeline/homogeneous.ts';
import { scaling, transform } from '#pipeline/matrix.ts';
import { merge, normalOf, sheet } from '#pipeline/mesh.ts';
import { box } from '#pipeline/models/cube.ts';
import { orthographic, orthographicOffCentre, perspective } from '#pipeline/projection.ts';
import { render } from '#pipeline/render.ts';
import { stagesFor } from '#pipeline/stages.ts';
import { triangulate } from '#pipeline/triangulate.ts';
import { expectClose } from '../support.ts';

const SIDE = 200;
const EMPTY = -1;
const standard = perspective(Math.PI / 2, 1, 1, 9);
const numbered = (faces) => merge(...faces.map((corners, index) => sheet(corners, [index + 1, 0, 0])));
const wall = (z) => [
  [-200, -200, z],
  [200, -200, z],
  [200, 200, z],
  [-200, 200, z],
];

function setUp(
  mesh,
  { projection = standard, model = scaling(1), side = SIDE, convention = openGL, ...rest } = {},
) {
  const scene = {
    mesh,
    viewFromModel: widen(model),
    clipFromView: inConvention(projection, convention),
    viewport: { width: side, height: side },
  };
  const settings = { convention, ...rest };
  return { scene, settings, stages: stagesFor(scene, settings) };
}

/** The corners that clipping leaves of a triangle, after the divide, in a fixed order. */
function clipped(corners) {
  const { scene, stages } = setUp(numbered([corners]));
  const kept = stages.clip(
    corners.map((corner) => [...transform(scene.clipFromView, asPoint(corner)), 0, 0]),
  );
  return kept.map((corner) => divideByW(corner).slice(0, 2)).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

const PATHS = {
  render: ({ scene, stages }) => render(scene, stages).colors,
  FastRenderer: ({ scene, settings }) => {
    const fast = new FastRenderer(pack(scene.mesh), scene.viewport);
    fast.draw(scene, settings);
    return fast.colors;
  },
};

describe.each(Object.keys(PATHS))('%s', (path) => {
  /** Which face shows at points after the divide, and how many pixels each face has. */
  function draw(faces, options = {}) {
    const { side = SIDE } = options;
    const shown = [
      ...PATHS[path](setUp(faces.faces ? faces : numbered(faces), options)).filter(
        (_, byte) => byte % 4 === 0,
      ),
    ].map((red) => red - 1);
    return {
      at: (...points) =>
        points.map(
          ([x, y]) => shown[Math.floor(((1 - y) / 2) * side) * side + Math.floor(((1 + x) / 2) * side)],
        ),
      count: (face) => shown.filter((each) => each === face).length,
    };
  }

  test('1. a vertex behind the eye', () => {
    const floor = [
      [-1, -0.5, -3],
      [1, -0.5, -3],
      [0, -0.5, 1],
    ];
    expectClose(clipped(floor), [
      [-0.5, -0.5],
      [-1 / 3, -1 / 6],
      [1 / 3, -1 / 6],
      [0.5, -0.5],
    ]);
    expect(draw([floor]).at([0, -0.4], [0.4, -0.45], [0, 0.2])).toEqual([0, 0, EMPTY]);
  });

  test('2. w = 0', () => {
    const floor = [
      [-1, -0.5, -2],
      [1, -0.5, -2],
      [0, -0.5, 0],
    ];
    expectClose(transform(inConvention(standard, openGL), asPoint(floor[2])), [0, -0.5, -2.25, 0]);
    expectClose(
      clipped(floor)
        .map(([x, y]) => 10 * x + y)
        .sort((a, b) => a - b),
      [-5.5, -5.25, 4.5, 4.75],
    );
    expect(draw([floor]).count(0)).toBe(100 * 25);
  });

  test('3. a small box on a big floor', () => {
    const floor = sheet(
      [
        [-4, -2, -2],
        [4, -2, -2],
        [4, -2, -8],
        [-4, -2, -8],
      ],
      [1, 0, 0],
    );
    const mesh = merge(floor, box([-0.5, -2, -7], [0.5, -1, -6], Array(6).fill([2, 0, 0])));
    expect(draw(mesh).at([0, -0.3])).toEqual([1]);
    expect(draw(mesh, { hiding: 'sort' }).at([0, -0.3], [0, -0.24])).toEqual([0, 1]);
  });

  test('4. intersecting faces', () => {
    const faces = [
      [
        [-2, -1, -3],
        [2, -1, -5],
        [2, 1, -5],
        [-2, 1, -3],
      ],
      [
        [-2, -1, -5],
        [2, -1, -3],
        [2, 1, -3],
        [-2, 1, -5],
      ],
    ];
    expect(draw(faces).at([-0.25, 0], [-0.015, 0], [0.015, 0], [0.25, 0])).toEqual([0, 0, 1, 1]);
    expect(draw(faces, { hiding: 'sort' }).at([-0.25, 0], [0.25, 0])).toEqual([1, 1]);
  });

  test('5. cyclic overlap', () => {
    const planks = [
      [
        [-3, -2, -3],
        [3, -2, -5],
        [3, -1, -5],
        [-3, -1, -3],
      ],
      [
        [2, -3, -3],
        [3, -3, -3],
        [0, 3, -5],
        [-1, 3, -5],
      ],
      [
        [0, 3, -3],
        [1, 3, -3],
        [-2, -3, -5],
        [-3, -3, -5],
      ],
    ];
    const overlaps = [
      [1.75, -1.5],
      [0, 2],
      [-1.75, -1.5],
    ].map(([x, y]) => [x / 4, y / 4]);
    const projection = orthographic(8, 8, 1, 9);
    expect(draw(planks, { projection }).at(...overlaps)).toEqual([1, 2, 0]);
    expect(draw(planks, { projection, hiding: 'sort' }).at(...overlaps)).toEqual([1, 2, 2]);
  });

  test('6. a mirrored model', () => {
    const triangle = [
      [0, 0, -2],
      [1, 0, -2],
      [0, 1, -2],
    ];
    expect(draw([triangle], { cull: true }).at([0.1, 0.1])).toEqual([0]);
    expect(draw([triangle], { cull: true, model: scaling(-1, 1, 1) }).at([-0.1, 0.1])).toEqual([0]);
    expect(draw([triangle], { cull: true, model: scaling(-1, -1, 1) }).at([-0.1, -0.1])).toEqual([0]);
    expect(draw([triangle.toReversed()], { cull: true, model: scaling(-1, 1, 1) }).count(0)).toBe(0);
  });

  test('8. a concave face, from any first corner and either way round', () => {
    const dart = [
      [0, 0, -4],
      [2, 1, -4],
      [4, 0, -4],
      [2, 4, -4],
    ];
    const projection = orthographicOffCentre({ left: 0, right: 4, bottom: 0, top: 4 }, 1, 9);
    expectClose(normalOf(dart), [0, 0, 12]);
    for (const first of [0, 1, 2, 3]) {
      const corners = dart.map((_, index) => dart[(first + index) % 4]);
      const picture = draw([corners], { projection, cull: true });
      expect(picture.at([0, -0.75], [0, 0])).toEqual([EMPTY, 0]);
      expectClose(picture.count(0) / 50 ** 2, 6, 0.02);
      expect(draw([corners.toReversed()], { projection, cull: true }).count(0)).toBe(0);
    }
  });

  test('8. a warped face folds along one diagonal, however it is seen', () => {
    const warped = [
      [0, 0, -4],
      [2, 0, -4],
      [2, 2, -2],
      [0, 2, -4],
    ];
    expect(triangulate(warped)).toEqual([
      [0, 1, 2],
      [0, 2, 3],
    ]);
    // Along that diagonal the middle is at depth 3, in front of a wall at 3.5. Along the other it would be behind.
    const projection = orthographic(8, 8, 1, 9);
    for (const flip of [1, -1])
      expect(
        draw([warped, wall(-3.5)], { projection, model: scaling(flip, 1, 1) }).at([flip / 4, 1 / 4]),
      ).toEqual([0]);
  });

  test.each([
    [0.001, false],
    [0.01, false],
    [0.1, true],
    [1, true],
  ])('9. z-fighting with the near plane at %d', (near, resolved) => {
    const options = { projection: perspective(Math.PI / 2, 1, near, 1000), side: 4, depthFormat: 24 };
    expect(draw([wall(-100), wall(-100.01)], options).count(0)).toBe(16);
    expect(draw([wall(-100.01), wall(-100)], options).count(1)).toBe(resolved ? 16 : 0);
    expect(
      draw([wall(-100.01), wall(-100)], {
        ...options,
        depthFormat: 'float32',
        convention: reversedZ(openGL),
      }).count(1),
    ).toBe(16);
  });

  test('10. seams', () => {
    const halves = [
      [
        [-2, 2, -2],
        [2, 2, -2],
        [2, -2, -2],
      ],
      [
        [-2, 2, -2],
        [2, -2, -2],
        [-2, -2, -2],
      ],
    ];
    expect(halves.map((half) => draw([half], { side: 4 }).count(0))).toEqual([10, 6]);
    expect(draw(halves, { side: 4 }).count(EMPTY)).toBe(0);
  });
});

test('7. lookAt along up', () => {
  const rows = [
    [1, 0, 0, 0],
    [0, 0, -1, 0],
    [0, 1, 0, -5],
    [0, 0, 0, 1],
  ];
  for (const up of [
    [0, 0, -1],
    [0, 1, 0],
    [0, -3, 0],
    [0, 0, 0],
  ])
    expectClose(lookAt([0, 5, 0], [0, 0, 0], up, openGL), rows);
  expectClose(transform(lookAt([0, 0, 5], [0, 0, 0], [0, 0, 1], openGL), [1, 2, 0, 1]), [1, 2, -5, 1]);
  expect(() => lookAt([1, 2, 3], [1, 2, 3], [0, 1, 0])).toThrow('The eye is at the target');
});

test.each([
  [0.001, 16777064, 16777064],
  [0.01, 16775705, 16775705],
  [0.1, 16762114, 16762116],
  [1, 16626069, 16626086],
])('9. with the near plane at %d, a 24-bit buffer stores %d and %d', (near, ...stored) => {
  const depthOf = (z) => {
    const { scene, stages } = setUp(numbered([wall(z)]), {
      projection: perspective(Math.PI / 2, 1, near, 1000),
      side: 1,
      depthFormat: 24,
    });
    return render(scene, stages).depths[0];
  };
  expect([depthOf(-100), depthOf(-100.01)]).toEqual(stored);
});
