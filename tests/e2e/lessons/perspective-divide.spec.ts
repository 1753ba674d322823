import { PerspectiveCamera, Vector3 } from 'three';
import articles from '../../data/articles.json' with { type: 'json' };
import { expect, expectNear, test } from '../support/test.ts';

const LESSON = 'perspective-divide';
const [SAND, CLAY] = [
  [247, 216, 168],
  [176, 128, 102],
];
const sin = (degrees) => Math.sin((degrees * Math.PI) / 180);
const cos = (degrees) => Math.cos((degrees * Math.PI) / 180);

/** Clicks a phrase in the prose, and comes back to its cell. */
async function follow(live, words) {
  await live.page.locator(`a[data-sets="${live.id}"]`, { hasText: words }).first().click();
  await live.ready();
}

/** Types exact values, which sliders would snap. */
async function type(live, inputs) {
  for (const [name, value] of Object.entries(inputs)) {
    await live.field(name).fill(String(value));
    await live.field(name).press('Enter');
  }
}

test('the opening house shrinks as it moves away', async ({ open }) => {
  const live = await open(LESSON, 'finished');
  // Its front wall is 1.7 tall, with its ridge at (-1.9, 0.4). The focal length is 2.
  for (const [words, depth] of [
    ['Farther off', 12],
    ['Close up', 4],
  ]) {
    await follow(live, words);
    expectNear(await live.numbers('height'), [3.4 / depth]);
    const picture = await live.picture();
    picture.expectInk([-3.8 / depth, 0.7 / depth], 'y');
    picture.expectInk([-2.6 / depth, -1.6 / depth], SAND);
  }
});

test('the triangles stay similar, and twice as far is half as tall', async ({ open }) => {
  const live = await open(LESSON, 'similarTriangles');
  for (const [words, top, height] of [
    ['At a depth of 3', [3, 1.8], 0.9],
    ['at a depth of 6', [6, 1.8], 0.45],
    ['half the height', [3, 0.9], 0.45],
  ]) {
    await follow(live, words);
    expectNear(await live.numbers('image'), [height]);
    const picture = await live.picture();
    picture.expectInk(top, 'ink');
    picture.expectInk([1.5, height], 'ink');
    picture.expectInk([1.5, height - 0.15], 'y');
    picture.expectNoInk([1.5, height + 0.15], 'y');
  }

  await live.set({ focal: 0.8 });
  await live.drag(live.root.locator('.handle').first(), [120, -60]);
  const { 'p.y': y, 'p.z': z } = await live.values();
  expect([y > 1.2, z > 3.5]).toEqual([true, true]);
  expectNear([...(await live.numbers('big')), ...(await live.numbers('small'))], [y / z, y / z], 0.00051);
  (await live.picture()).expectInk([0.8, (0.8 * y) / z], 'ink');
});

test('the plane carries exactly what the eye sees', async ({ open }) => {
  const live = await open(LESSON, 'rays', { angle: 30 });
  // With a field of view of 90°, three.js has a focal length of 1. The cell's is 2.
  const camera = new PerspectiveCamera(90);
  const seenAt = ([x, y, z]) => {
    const ndc = new Vector3(x, y, -z).project(camera);
    return [2 * ndc.x, 2 * ndc.y];
  };
  for (const distance of [6, 4.6]) {
    await live.set({ distance });
    const onFront = (x, y) => [x * cos(30) - 0.7 * sin(30), y, distance - x * sin(30) - 0.7 * cos(30)];
    const [ridge, door] = [onFront(-0.3, 1), onFront(-0.3, -0.4)];
    expectNear(await live.numbers('image'), seenAt(ridge));
    const [outside, seen] = [await live.picture(0), await live.picture(1)];
    outside.expectInk(ridge, 'ink');
    outside.expectInk([...seenAt(ridge), 2], 'ink');
    outside.expectInk([...seenAt(door), 2], CLAY);
    seen.expectInk(seenAt(ridge), 'ink');
    seen.expectInk(seenAt(door), CLAY);
  }

  const before = await live.snapshot();
  for (const slide of [0.6, 1]) {
    await live.set({ slide });
    const { figure } = await live.snapshot();
    expect(figure[0]).not.toBe(before.figure[0]);
    expect(figure[1]).toBe(before.figure[1]);
  }
  expectNear(await live.numbers('corner'), [2 - 4.6, 2 - 4.6]);
});

test('a zoom enlarges, walking reshapes, and a dolly zoom holds only the front', async ({ open }) => {
  const live = await open(LESSON, 'dollyZoom');
  const expectHeights = async (front, back) => {
    expectNear([...(await live.numbers('front')), ...(await live.numbers('back'))], [front, back], 0.51);
    const seen = await live.picture(1);
    seen.expectInk([front / 2, 10], 'ink');
    seen.expectInk([back / 2, 10], 'amount');
  };
  for (const [words, front, back] of [
    ['300', 200, 120],
    ['600', 400, 240],
    ['close up', 450, 225],
    ['from afar', 150, 112.5],
    ['near and wide', 300, 112.5],
    ['far and narrow', 300, 2160 / 9.2],
  ]) {
    await follow(live, words);
    await expectHeights(front, back);
  }
  (await live.picture(0)).expectInk([-8.2, 0], 'ink');
  // At its farthest, 2.4 · 6 + 1 away, the eye is still in the side view.
  await live.set({ distance: 7 });
  (await live.picture(0)).expectInk([-15.4, 0], 'ink');

  await follow(live, 'a focal length of 520');
  expect(await live.numbers('angle')).toEqual([60]);

  await follow(live, 'Try it');
  const [{ pixels }] = articles.cube;
  await expectHeights(pixels[1][1] - pixels[2][1], pixels[5][1] - pixels[6][1]);
  const camera = Object.assign(new PerspectiveCamera(), { filmGauge: 600 });
  camera.setFocalLength(256);
  expectNear(await live.numbers('angle'), [camera.fov], 0.051);
});

test('the centre moves to the middle of the viewport, and y flips', async ({ open }) => {
  const live = await open(LESSON, 'toPixels', { angle: 0, offset: '-120,70,0' });
  const [x, y] = [(-0.3 * 600) / 3.3, 600 / 3.3];
  for (const [stage, centre, down] of [
    ['copy', [0, 0], 1],
    ['centre', [400, 300], 1],
    ['flip', [400, 300], -1],
    ['offset', [280, 370], -1],
  ]) {
    await live.set({ stage });
    const [across, below] = centre;
    expectNear(await live.numbers('pixel'), [across + x, below + down * y], 0.51);
    const viewport = await live.picture(0);
    viewport.expectInk([across, -below], 'focal');
    viewport.expectInk([across + x, -(below + down * y)], 'ink');
    viewport.expectInk([across + 60, -(below + down * 50)], SAND);
    const door = [across + x, -(below - down * 70)];
    if (stage === 'copy') viewport.expectNoInk(door, CLAY);
    else viewport.expectInk(door, CLAY);
  }
  (await live.picture(1)).expectInk([x, y], 'ink');
});

test('the blend is the article’s, the eye recedes as k falls, and at 0 the rays are parallel', async ({
  open,
}) => {
  const live = await open(LESSON, 'blend');
  for (const { given, pixels } of articles.dodecahedron) {
    const k = given.mode === 'perspective' ? 0.3 : 0;
    await type(live, { k, angleX: given.angleX, angleY: given.angleY });
    const images = pixels.map(([x, y]) => [x - 400, 400 - y].map((value) => (value * 150) / given.zoom));
    expectNear(await live.numbers('blended'), [images[1][1]], 0.051);
    if (k > 0) expectNear(await live.numbers('pinhole'), [images[1][1]], 0.051);
    else expect(await live.numbers('pinhole')).toEqual([NaN]);
    (await live.picture(1)).expectInk(images[1], 'ink');
  }

  // Unturned, the traced vertex is (1, 1, -1).
  await live.set({ angleX: 0, angleY: 0 });
  for (const [k, distance] of [
    [1, 4],
    [0.5, 5],
    [0.2, 8],
  ]) {
    await live.set({ k });
    const side = await live.picture(0);
    side.expectInk([-distance, 0], 'ink');
    side.expectInk([-3, (distance - 3) / (distance - 1)], 'ink');
    side.expectNoInk([-7.5, 1], 'ink');
  }
  await live.set({ k: 0 });
  const side = await live.picture(0);
  for (const z of [-2, -5, -7.5]) side.expectInk([z, 1], 'ink');
  expect(side.labels).toContain('infinitely far');
});

test('only at the isometric tip are the axes equally long and 120° apart', async ({ open }) => {
  const live = await open(LESSON, 'isometric', { angle: 135 });
  for (const [tip, squares] of [
    [0, [1 / 2, 1, 1 / 2]],
    [30, [5 / 8, 3 / 4, 5 / 8]],
    [45, [3 / 4, 1 / 2, 3 / 4]],
  ]) {
    await live.set({ tip });
    expectNear(await live.numbers('length'), squares.map(Math.sqrt), 0.00051);
    await expect(live.note()).toContainText('not isometric');
  }

  const phrase = live.page.getByRole('link', { name: 'Set it exactly' });
  expect(await phrase.getAttribute('href')).toContain('tip=35.264');
  await follow(live, 'Set it exactly');
  expect(await live.numbers('length')).toEqual([0.816, 0.816, 0.816]);
  await expect(live.note()).toContainText('Isometric');
  const picture = await live.picture(0);
  for (const [name, bearing] of Object.entries({ y: 90, x: 210, z: 330 })) {
    picture.expectInk([0.76 * cos(bearing), 0.76 * sin(bearing)], name);
  }
  expect(picture.labels).toContain('120°120°120°');
});

test('the image runs off the plane, vanishes at a depth of 0, and returns on the other side', async ({
  open,
}) => {
  const live = await open(LESSON, 'pastTheEye');
  for (const [z, image, color, words] of [
    [-1.4, 0.625, 'ink', 'inside'],
    [-2.25, 4 / 3, 'ink', 'outside'],
    [-4.6, -0.625, 'wrong', 'behind'],
  ]) {
    await live.set({ z });
    expectNear(await live.numbers('image'), [image]);
    (await live.picture(0)).expectInk([-2, image], color);
    (await live.picture(1)).expectInk([image, image], color);
    await expect(live.note()).toContainText(words);
  }
  // The edge from the back corner should run out along the diagonal, and is drawn across the middle.
  const seen = await live.picture(1);
  expect([1.1, 1.12, 1.14].some((along) => seen.has([along, along], 'muted'))).toBe(true);
  seen.expectInk([0.1, 0.1], 'wrong');

  for (const [distance, z] of [
    [3, -2.95],
    [2.65, -2.6],
  ]) {
    await live.set({ distance, z });
    expect(await live.numbers('image')).toEqual([20]);
    await live.slider('z').press('ArrowLeft');
    expect(await live.numbers('depth')).toEqual([0, 0]);
    await expect(live.root.locator('.katex-html [data-part="image"]')).toHaveText('÷0');
    await expect(live.note()).toContainText('level with the eye');
  }
});
