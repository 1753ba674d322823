import articles from '../../data/articles.json' with { type: 'json' };
import { expect, expectNear, test } from '../support/test.ts';

const LESSON = 'homogeneous-w';
const [SAND, GOLD] = [
  [247, 216, 168],
  [240, 196, 90],
];
const sin = (degrees) => Math.sin((degrees * Math.PI) / 180);
const cos = (degrees) => Math.cos((degrees * Math.PI) / 180);

test('one matrix turns, moves and projects the house', async ({ open }) => {
  const live = await open(LESSON, 'finished', { angle: 90, tx: 1, distance: 4.7 });
  // A quarter turn takes the ridge from (-0.3, 1, -0.7) to (-0.7, 1, 0.3), and the move to (0.3, 0.4, 5).
  expectNear(await live.numbers('ridge'), [0.12, 0.16]);
  (await live.picture()).expectInk([0.12, 0.16], 'ink');
});

test('whatever the entries are, the origin stays put', async ({ open }) => {
  const live = await open(LESSON, 'fixedOrigin');
  for (const [a, c, b, e] of [
    [1, 0, 0, 1],
    [-1.2, 0.4, 0.7, 1.1],
    [0.3, -1.1, 1.5, 0.2],
  ]) {
    await live.set({ 'xAxis.x': a, 'xAxis.y': c, 'yAxis.x': b, 'yAxis.y': e });
    const ridge = [a * 0.4 + b * 1.36, c * 0.4 + e * 1.36];
    const picture = await live.picture();
    picture.expectInk([0, 0], 'ink');
    picture.expectInk(ridge, 'ink');
    picture.expectInk([a * 0.9 + b * 0.4, c * 0.9 + e * 0.4], SAND);
    expectNear(await live.numbers('ridge'), ridge);
    expect(await live.numbers('origin')).toEqual([0, 0]);
  }
});

test('under a shear the shape slides, and a direction at w = 0 does not', async ({ open }) => {
  const live = await open(LESSON, 'shear');
  for (const [tx, ty] of [
    [1.2, 0.5],
    [-1.3, -0.5],
  ]) {
    await live.set({ tx, ty });
    const [outside, above] = [await live.picture(0), await live.picture(1)];
    outside.expectInk([tx - 0.18, 1, ty + 0.6], 'ink');
    outside.expectInk([-0.76, 0, -0.76], 'amount');
    above.expectInk([tx + 0.3, ty - 0.3], SAND);
    above.expectNoInk([0.3, -0.3], SAND);
    expectNear(await live.numbers('ridge'), [tx - 0.18, ty + 0.6, 1]);
    expectNear(await live.numbers('direction'), [-0.8, -0.8, 0]);
  }
});

test('a direction turns with the house, and only a point is slid', async ({ open }) => {
  const live = await open(LESSON, 'pointsAndDirections', { tx: 1.5, angle: -40, kind: 'direction' });
  const door = [1.5 - 0.3 * cos(-40) - 0.72 * sin(-40), -0.7, 0.3 * sin(-40) - 0.72 * cos(-40)];
  const along = ([x, , z]) => [door[0] + 0.8 * x, door[1], door[2] + 0.8 * z];
  const out = [sin(40), 0, -cos(40)];
  expectNear(await live.numbers('arrow'), [...out, 0]);
  (await live.picture()).expectInk(along(out), 'amount');

  await live.set({ kind: 'point' });
  const slid = [out[0] + 1.5, 0, out[2]];
  expectNear(await live.numbers('arrow'), [...slid, 1]);
  (await live.picture()).expectInk(along(slid), 'wrong');
});

test('along its ray all the coordinates change, and the divided point does not', async ({ open }) => {
  const live = await open(LESSON, 'ray', { p: '-0.7,0.5,0' });
  for (const s of [2, 0.5, -0.6]) {
    await live.set({ s });
    expectNear(await live.numbers('scaled'), [-0.7 * s, 0.5 * s, s]);
    expectNear(await live.numbers('divided'), [-0.7, 0.5]);
    (await live.picture(0)).expectInk([-0.7 * s, s, 0.5 * s], 'w');
    (await live.picture(1)).expectInk([-0.7, 0.5], 'ink');
  }
  await live.set({ s: 0 });
  await expect(live.note()).toContainText('division by zero');
  (await live.picture(1)).expectNoInk([-0.7, 0.5], 'ink');
});

test.describe('the last row copies z into w', () => {
  const ridgeAt = (angle, distance) => [
    -0.3 * cos(angle) - 0.7 * sin(angle),
    1,
    distance + 0.3 * sin(angle) - 0.7 * cos(angle),
  ];

  test('all the shrinking comes from w', async ({ open }) => {
    const live = await open(LESSON, 'fillInW', { angle: 25, focal: 1.5 });
    for (const distance of [3.5, 6]) {
      await live.set({ distance });
      const [x, y, z] = ridgeAt(25, distance);
      expectNear(await live.numbers('clip'), [1.5 * x, 1.5 * y, z, z]);
      expectNear(await live.numbers('divided'), [(1.5 * x) / z, (1.5 * y) / z]);
      const [outside, seen] = [await live.picture(0), await live.picture(1)];
      outside.expectInk([x, y, z], 'ink');
      outside.expectInk([(1.5 * x) / z, (1.5 * y) / z, 1.5], 'ink');
      seen.expectInk([(1.5 * x) / z, (1.5 * y) / z], 'ink');
      seen.expectInk([(1.5 * x) / z, (0.5 * y) / z], SAND);
    }
  });

  test('the corner is traced through the stages, and between them', async ({ open, page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    const live = await open(LESSON, 'fillInW', { angle: 0, distance: 4.7, focal: 1.5, stage: 'clip' });
    await page.clock.pauseAt(Date.now() + 600_000);
    const [clip, divided] = [
      [-0.45, 1.5, 4],
      [-0.1125, 0.375, 1],
    ];
    let picture = await live.picture();
    picture.expectInk(clip, 'ink');
    expect(picture.labels).toContain('(−0.45, 1.50, 4.00, 4.00)');

    await live.set({ stage: 'divided' });
    await page.clock.runFor(420);
    picture = await live.picture();
    const onTheRay = Array.from({ length: 60 }, (_, step) =>
      clip.map((value) => value * (0.5 + step * 0.005)),
    );
    const isDot = ([x, y, z]) => [-0.04, 0.04].every((up) => picture.has([x, y + up, z], 'ink', 0.8));
    expect(onTheRay.some(isDot)).toBe(true);
    picture.expectNoInk(clip, 'ink');

    await page.clock.runFor(600);
    picture = await live.picture();
    picture.expectInk(divided, 'ink');
    expect(picture.labels).toContain('(−0.11, 0.38)');
  });
});

test('stage by stage gives the same numbers as the one product, and as the article', async ({ open }) => {
  for (const { given, clip, pixels } of articles.triangle.filter(({ given }) => given.viewZ >= 230)) {
    const live = await open(LESSON, 'oneMatrix', given);
    const [x, y, z] = clip[1];
    const expected = {
      scale: [125, 125, 0, 1],
      rotate: [x, y, z - given.viewZ, 1],
      view: [x, y, z, 1],
      project: clip[1],
    };
    for (const [stage, corner] of Object.entries(expected)) {
      await live.set({ stage });
      expectNear(await live.numbers('B'), [...corner, ...corner], 0.051);
      (await live.picture(0)).expectInk(corner.slice(0, 3), 'ink');
    }
    await live.set({ stage: 'divide' });
    const onPlane = pixels.map((pixel) => pixel.map((value) => value - 300));
    const line = [...clip[1], ...onPlane[1], 250];
    expectNear(await live.numbers('B'), [...line, ...line], 0.051);
    const seen = await live.picture(1);
    for (const corner of onPlane) seen.expectInk(corner);
  }
});

test('as the track bar reaches the eye, w reaches 0 and then the vertex flips', async ({ open }) => {
  let live = await open(LESSON, 'throughTheEye', { angle: 60, viewZ: 200 });
  const image = (viewZ) => [-62.5, 125].map((value) => (value * 250) / (viewZ - 125 * sin(60)));
  expectNear(await live.numbers('image'), [image(200)[1]], 0.051);
  (await live.picture(1)).expectInk(image(200), 'ink');

  await live.set({ viewZ: 35 });
  expect(image(35)[1]).toBeLessThan(0);
  expectNear(await live.numbers('image'), [image(35)[1]], 0.051);
  (await live.picture(0)).expectInk([250, image(35)[1]], 'wrong');
  (await live.picture(1)).expectInk(image(35), 'wrong');
  (await live.picture(1)).expectNoInk([0, 280], GOLD);

  // Cut first, the triangle runs off the top of the window, on the side where C really is.
  await live.set({ method: 'cut' });
  (await live.picture(1)).expectInk([-20, 280], GOLD);
  (await live.picture(1)).expectNoInk(image(35), 'wrong');

  live = await open(LESSON, 'throughTheEye', { angle: 90, viewZ: 125 });
  await expect(live.root.locator('.katex-html [data-part="image"]')).toHaveText('÷0');
  await expect(live.note()).toContainText('level with the eye');
});
