import { expect, test } from 'vitest';
import { blendAsPinhole, project, projectBlended } from '#pipeline/pinhole.ts';

test('the dodecahedron article’s blend is a focal length of 500 at a distance of 19/3', () => {
  const { focal, distance } = blendAsPinhole(150, 0.3);
  expect(focal).toBeCloseTo(500, 9);
  expect(distance).toBeCloseTo(19 / 3, 9);
});

test.each([0.001, 0.3, 1])('at k = %d the blend and its pinhole draw the same picture', (k) => {
  const { focal, distance } = blendAsPinhole(200, k);
  for (const z of [-1.7, 0, 1.2]) {
    const [x, y] = project([0.4, -1.1, z], focal, distance);
    expect(projectBlended([0.4, -1.1, z], 200, k)).toEqual([expect.closeTo(x, 9), expect.closeTo(y, 9)]);
  }
});
