import { Euler, MathUtils, Vector3 } from 'three';
import articles from '../../data/articles.json' with { type: 'json' };
import { expect, expectNear, test } from '../support/test.ts';

const LESSON = 'points-and-faces';
const PHI = (1 + Math.sqrt(5)) / 2;
const [CORAL, SKY, GOLD, LILAC] = [
  [226, 114, 91],
  [116, 172, 223],
  [240, 196, 90],
  [178, 150, 216],
];
/** The cube article's vertices, unturned, at d = 1. */
const CUBE = articles.cube[0].rotated;
const RECTANGLES = [1 / PHI, -1 / PHI].flatMap((short) =>
  [PHI, -PHI].flatMap((long) => [
    [short, long, 0],
    [0, short, long],
    [long, 0, short],
  ]),
);

/** three.js applies the last-named axis first. */
const turned = (point, euler) => new Vector3(...point).applyEuler(euler).toArray();
const between = (a, b, t) => a.map((value, axis) => value + (b[axis] - value) * t);

function isOpaque(picture, place) {
  const [column, row] = picture.pixelOf(place).map(Math.round);
  return picture.data[(row * picture.width + column) * 4 + 3] === 255;
}

test('with its faces gone, the solid is twenty points', async ({ open }) => {
  const live = await open(LESSON, 'finished', { angle: 50, point: 0 });
  const pose = new Euler(-0.3, MathUtils.degToRad(50), 0.2, 'ZYX');
  const whole = (await live.picture()).count();
  await live.set({ size: 0 });
  const picture = await live.picture();
  expect(picture.count()).toBeLessThan(whole / 20);
  for (const point of [...CUBE, ...RECTANGLES])
    picture.expectInk(turned(point, pose), String(point) === '1,1,1' ? 'angle' : 'ink', 11);
  expectNear(await live.numbers('traced'), turned([1, 1, 1], pose));
});

test('a point is a walk along the axes, and the other hand mirrors it', async ({ open }) => {
  const live = await open(LESSON, 'address', { p: '-1.5,1,2' });
  const [outside, above] = [await live.picture(0), await live.picture(1)];
  outside.expectInk([-1.5, 0.5, 0], 'y');
  outside.expectInk([-1.5, 1, 1], 'z');
  outside.expectInk([-1.5, 1, 2], 'ink');
  above.expectInk([-1.5, 2], 'ink');
  await expect(live.note()).toContainText('1.5 left, 1.0 up and 2.0 away from you');

  await live.set({ zAxis: 'toward' });
  expect(await live.numbers('p')).toEqual([-1.5, 1, 2]);
  const mirrored = await live.picture(0);
  mirrored.expectInk([-1.5, 1, -2], 'ink');
  mirrored.expectNoInk([-1.5, 1, 2], 'ink');
  await expect(live.note()).toContainText('2.0 toward you');
});

test('each flip doubles the points, into the article’s eight in its order', async ({ open }) => {
  const live = await open(LESSON, 'eightPoints', { d: 1.2 });
  const corners = CUBE.map((corner) => corner.map((value) => value * 1.2));
  const table = corners.map((corner, index) => index + corner.map((value) => value.toFixed(2)).join(''));
  expect((await live.picture(1)).labels.replaceAll('−', '-')).toContain(table.join(''));
  for (const [stage, made] of Object.entries({ one: 1, x: 2, y: 4, z: 8 })) {
    await live.set({ stage });
    await expect(async () => {
      const picture = await live.picture();
      expect(corners.map((corner) => picture.has(corner, 'ink'))).toEqual(
        corners.map((_, index) => index < made),
      );
    }).toPass();
  }
});

test('each face is four indices, which look up the corners of one wall', async ({ open }) => {
  const live = await open(LESSON, 'sixFaces');
  const lists = ['0123', '1562', '5476', '4037', '0451', '3267'].map((list) => [...list].map(Number));
  for (const [chosen, list] of lists.entries()) {
    const entry = chosen % 4;
    await live.set({ chosen, entry });
    expect(await live.numbers()).toEqual([chosen, ...list, list[entry], ...CUBE[list[entry]]]);
    const picture = await live.picture();
    picture.expectInk(CUBE[list[entry]], 'angle');
    const others = CUBE.filter((_, index) => index !== list[entry]);
    expect(others.filter((corner) => picture.has(corner, 'ink'))).toHaveLength(3);
    list.forEach((index, place) => place === entry || picture.expectInk(CUBE[index], 'ink'));
  }
});

test('reading order makes a bow-tie, and the cube’s order is clockwise from outside', async ({ open }) => {
  const live = await open(LESSON, 'order');
  const crossed = await live.picture();
  crossed.expectInk([0.5, 0.5], 'ink');
  crossed.expectInk([0.5, -0.5], 'ink');
  crossed.expectInk([0, 0.7]);
  crossed.expectNoInk([0.7, 0]);

  for (const [list, outside, pen] of [
    ['round', 'clockwise', [0, 1]],
    ['shifted', 'clockwise', [0, -1]],
    ['reversed', 'anticlockwise', [0, -1]],
  ]) {
    await live.set({ list, pen: 4 });
    const views = [await live.picture(0), await live.picture(1)];
    const clockwise = [outside === 'clockwise', outside !== 'clockwise'];
    expect(views.map(({ labels }) => /^clockwise/.test(labels))).toEqual(clockwise);
    for (const view of views) view.expectInk([0.7, 0], CORAL);
    expect(views.map((view) => isOpaque(view, [0.7, 0]))).toEqual(clockwise);
    await live.set({ pen: 0.5 });
    expectNear(await live.numbers('pen'), [...pen, -1]);
  }
});

test('copies tear, and three faces follow a shared vertex', async ({ open }) => {
  const live = await open(LESSON, 'shared', { corner: '1.2,1.8,-1' });
  // Places on the stretched front and right faces that the unmoved ones do not reach.
  const [front, right] = [
    [0.7, 1.3, -1],
    [1.14, 1.3, -0.4],
  ];
  const top = [0.1, 1.4, -0.5];
  const torn = await live.picture();
  torn.expectInk(top, LILAC);
  torn.expectNoInk(front, CORAL);
  torn.expectNoInk(right, SKY);
  expect((await live.numbers()).slice(-2)).toEqual([24, 24]);

  await live.set({ store: 'indices' });
  const closed = await live.picture();
  closed.expectInk(top, LILAC);
  closed.expectInk(front, CORAL);
  closed.expectInk(right, SKY);
  expect((await live.numbers()).slice(-2)).toEqual([8, 12]);

  // Pulled apart, one edge is two sides. An arrowhead is wider than its shaft, which shows the way each runs.
  await live.set({ 'corner.x': 1, 'corner.y': 1, apart: 0.4 });
  const apart = await live.picture();
  const inkNear = (place) => {
    const [x, y] = apart.pixelOf(place).map(Math.round);
    const offsets = Array.from({ length: 11 }, (_, index) => index - 5);
    return offsets.flatMap((dx) => offsets.filter((dy) => apart.is(x + dx, y + dy, 'edge'))).length;
  };
  expect(inkNear([0.8, -0.45, -1.4])).toBeGreaterThan(inkNear([0.8, 0.45, -1.4]));
  expect(inkNear([1.4, 0.45, -0.8])).toBeGreaterThan(inkNear([1.4, -0.45, -0.8]));
});

test('the pentagons are flat at the golden ratio, and only there', async ({ open }) => {
  const live = await open(LESSON, 'golden');
  for (const [ratio, words, straight] of [
    [1.42, 'too high', false],
    [1.78, 'too low', false],
    [1.618, 'flat', true],
  ]) {
    await live.set({ ratio });
    await expect(live.note()).toContainText(words);
    const [[b], [h], [lower]] = [
      await live.numbers('ridge'),
      await live.numbers('upper'),
      await live.numbers('lower'),
    ];
    expectNear(b, 1 / ratio);
    expectNear(new Vector3(b, 1 + h, 0).distanceTo(new Vector3(1, 1, 1)), 2 * b);
    expect(h === lower).toBe(straight);
    const edgeOn = await live.picture(1);
    edgeOn.expectInk(between([-1, 1], [0, 1 + h], 0.5), 'y');
    expect(edgeOn.has([-1.4, 1 - 0.4 * h], 'z')).toBe(straight);
  }

  await live.set({ show: 'rectangles' });
  const picture = await live.picture();
  for (const vertex of [...CUBE, ...RECTANGLES]) picture.expectInk(vertex, 'ink', 3.5);
  picture.expectInk([0, 0.1, -1.4], CORAL, 3);
  picture.expectInk([0, 1.4, 0], SKY, 3);
  picture.expectInk([1.4, 0, 0], GOLD, 3);
});

test('dropping z draws the house, the same at any distance', async ({ open }) => {
  const live = await open(LESSON, 'dropZ', { angle: 40, tip: -20, distance: 2 });
  const pose = new Euler(MathUtils.degToRad(-20), MathUtils.degToRad(40), 0, 'XYZ');
  const [near, far] = [-0.7, 0.7].map((z) => turned([-0.3, 1, z], pose));
  const papers = [];
  for (const distance of [2, 4]) {
    await live.set({ distance });
    expectNear(await live.numbers('ridge'), [near[0], near[1], near[2] + distance]);
    expectNear(await live.numbers('drawn'), near.slice(0, 2));
    (await live.picture(1)).expectInk(between(near, far, 0.7), 'ink');
    papers.push((await live.snapshot()).figure[1]);
  }
  expect(papers[1]).toBe(papers[0]);

  await live.set({ angle: 0, tip: 0 });
  const square = await live.picture(1);
  square.expectInk([0.25, 0.65], 'ink');
  square.expectNoInk(between(near, far, 0.9), 'ink');
});
