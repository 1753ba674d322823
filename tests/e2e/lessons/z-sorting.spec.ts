import articles from '../../data/articles.json' with { type: 'json' };
import { expect, expectNear, test } from '../support/test.ts';

const LESSON = 'z-sorting';
/** Faces take these in turn. */
// prettier-ignore
const COLORS = [
  [226, 114, 91], [116, 172, 223], [240, 196, 90], [132, 188, 138], [178, 150, 216], [247, 216, 168],
  [84, 176, 176], [236, 160, 186], [176, 180, 96], [134, 146, 172], [242, 172, 124], [176, 128, 102],
];
const [CORAL, SKY, GOLD, SAGE, LILAC, SAND] = COLORS;
const HATCH = [164, 0, 36];
const sin = (degrees) => Math.sin((degrees * Math.PI) / 180);
const cos = (degrees) => Math.cos((degrees * Math.PI) / 180);

/** The place shows this face's colour, and is hatched only if that is the wrong face. */
function expectFace(picture, place, shown, nearest = shown) {
  picture.expectInk(place, shown, 4);
  if (shown === nearest) {
    picture.expectNoInk(place, HATCH, 6);
  } else {
    picture.expectNoInk(place, nearest, 4);
    picture.expectInk(place, HATCH, 6);
  }
}

async function wrongPixels(live) {
  const [count] = await live.numbers('wrong');
  return count;
}

test('the opening solid shows at most half its faces, with the last one painted in front', async ({
  open,
}) => {
  const live = await open(LESSON, 'finished');
  const lasts = new Set();
  for (const angle of [20, 110, -160]) {
    await live.set({ angle });
    const [last] = await live.numbers('face');
    const picture = await live.picture();
    const areas = COLORS.map((color) => picture.count(color));
    expect(areas.filter((area) => area > 1000).length).toBeLessThanOrEqual(6);
    expect(areas.indexOf(Math.max(...areas))).toBe(last);
    lasts.add(last);
  }
  expect(lasts.size).toBe(3);
});

test('a wireframe ignores depth, and in list order far faces cover near ones', async ({ open }) => {
  const live = await open(LESSON, 'listOrder', { angle: 28 });
  // Turned by 28° about y, then tipped 0.4 radians toward the eye.
  const turned = ([x, y, z]) => {
    const away = z * cos(28) - x * sin(28);
    const [c, s] = [Math.cos(0.4), Math.sin(0.4)];
    return [x * cos(28) + z * sin(28), y * c + away * s, away * c - y * s];
  };
  const seen = (point) => turned(point).slice(0, 2);
  const [x, y, z] = turned([1, 1, -1]);
  const [, wireframe] = (await live.snapshot()).figure;
  for (const s of [0, -1, 1]) {
    await live.set({ s });
    expectNear([...(await live.numbers('A')), ...(await live.numbers('B'))], [4 + s * z, 4 - s * z]);
    (await live.picture(0)).expectInk([x, y, 4 + s * z], 'ink', 5);
    expect((await live.snapshot()).figure[1]).toBe(wireframe);
  }
  (await live.picture(1)).expectInk(seen([0, 1, -1]), 'ink');

  await live.set({ draw: 'faces' });
  const picture = await live.picture(1);
  picture.expectInk(seen([0.5, -1, -0.5]), SAND);
  picture.expectInk(seen([0.5, 0, -1]), GOLD);
  picture.expectInk(seen([-0.6, 0.2, -1]), SAGE);
  expect(picture.count(CORAL)).toBeLessThan(50);
});

test('entries trade places in the sorted list as the cube turns', async ({ open }) => {
  const live = await open(LESSON, 'meanDepth', { tip: 20 });
  for (const [angle, list] of [
    [0, [GOLD, SAND, undefined, undefined, LILAC, CORAL]],
    [40, [GOLD, SAGE, SAND, LILAC, SKY, CORAL]],
    [50, [SAGE, GOLD, SAND, LILAC, CORAL, SKY]],
    [180, [CORAL, SAND, undefined, undefined, LILAC, GOLD]],
  ]) {
    await live.set({ angle });
    const front = 4 - cos(angle) * cos(20);
    expectNear(await live.numbers('front'), [front]);
    const [side, sorted] = [await live.picture(0), await live.picture(1)];
    side.expectInk([front, -1.95], CORAL);
    side.expectInk([front, -cos(angle) * sin(20)], CORAL);
    // Left and right tie at 0° and 180°, where any colour will do.
    list.forEach((color, place) => sorted.expectInk([1.8, -place], color));
  }
});

test.describe('painting the dodecahedron', () => {
  // The article's z points at the eye and ours away, so the same numbers make its first face our nearest.
  const runs = articles.dodecahedron.filter(({ faceMeanZ }) => faceMeanZ);

  test('the mean depths are the article’s, and its order is ours reversed', async ({ open }) => {
    const live = await open(LESSON, 'painting');
    for (const { tick, faceMeanZ, drawOrder } of runs) {
      await live.set({ tick });
      for (const n of tick === 37 ? drawOrder.map((_, index) => index + 1) : [1, 8]) {
        await live.set({ n });
        const face = drawOrder[12 - n];
        expect(await live.numbers('face')).toEqual([face]);
        expectNear(await live.numbers('depth'), [4 + faceMeanZ[face]]);
      }
    }
  });

  test('only far to near ends right', async ({ open }) => {
    const { pixels, faceMeanZ, given } = runs.find(({ tick }) => tick === 37);
    const near = { 10: [3, 13, 15, 7, 11], 6: [1, 17, 3, 11, 9], 5: [2, 13, 3, 17, 16] };
    const far = { 2: [0, 12, 14, 4, 8], 3: [8, 4, 18, 6, 10], 8: [4, 14, 5, 19, 18] };
    const middle = (face, corners) =>
      [1, -1].map((sign, axis) => {
        const sum = corners.reduce((total, corner) => total + pixels[corner][axis] - 400, 0);
        return (sign * sum) / 5 / given.zoom / (4 + faceMeanZ[face]);
      });
    const live = await open(LESSON, 'painting', { tick: 37 });
    for (const [first, n, shown, hidden] of [
      ['far', 6, far, near],
      ['far', 12, near, far],
      ['near', 3, near, far],
      ['near', 12, far, near],
    ]) {
      await live.set({ first, n });
      const picture = await live.picture(1);
      for (const [face, corners] of Object.entries(shown))
        picture.expectInk(middle(face, corners), COLORS[face], 8);
      for (const [face, corners] of Object.entries(hidden))
        picture.expectNoInk(middle(face, corners), COLORS[face], 8);
    }
  });
});

test('each key gets a box on or under a big floor wrong, and the wrong pixels are hatched', async ({
  open,
}) => {
  const live = await open(LESSON, 'bigFloor');
  for (const [key, place, distance, floorKey, shown] of [
    ['mean', 'on', 4.2, 5, CORAL],
    ['mean', 'on', 6, 5, SAND],
    ['nearest', 'on', 4.2, 2, SAND],
    ['farthest', 'on', 6, 8, CORAL],
    ['farthest', 'under', 6, 8, CORAL],
    ['nearest', 'under', 6, 2, SAND],
  ]) {
    await live.set({ key, place, distance });
    // A point on the box's front. Its ray meets the floor beyond the box when that is on top, and before it when under.
    const [height, nearest] = place === 'on' ? [-1.75, CORAL] : [-2.7, SAND];
    const picture = await live.picture(1);
    expectFace(picture, [-1.4 / distance, height / distance], shown, nearest);
    expect(await live.numbers('floor')).toEqual([floorKey]);
    expect((await wrongPixels(live)) > 0).toBe(shown !== nearest);
  }

  // The floor's far edge is at -2/8, and the box rises above it unharmed.
  await live.set({ key: 'mean', place: 'on', distance: 6 });
  expectFace(await live.picture(1), [-0.25, -0.21], CORAL);
  // The front loses 1.5/6 by 1/12 of the picture, and the side about 0.001 more. A pixel is 0.9/120 across,
  // and the count may be out by one row of 34.
  expectNear(await wrongPixels(live), (0.25 / 12 + 0.001) / 0.0075 ** 2, 34);
});

test('the isometric key is right for its own view only', async ({ open }) => {
  const live = await open(LESSON, 'isometric', { angle: 0 });
  const [across, up] = [Math.SQRT1_2, 1 / Math.sqrt(6)];
  expectNear(await live.numbers('A'), [1 + 1 - 2 * 2.5, (1 + 1 - 2.5) / Math.sqrt(3)]);
  const own = await live.picture(0);
  const fromItsOwnSide = ([x, y, z]) => [(y - x) * across, (x + y + 2 * z) * up];
  expectFace(own, fromItsOwnSide([1, -1, 0.5]), SAND);
  expectFace(own, fromItsOwnSide([0.5, -1, 0]), SKY);
  expectFace(own, fromItsOwnSide([1, 0.5, 2]), SAGE);

  for (const [angle, fails] of [
    [0, false],
    [40, false],
    [-44, false],
    [50, true],
    [70, true],
    [180, true],
  ]) {
    await live.set({ angle });
    expect((await wrongPixels(live)) > 0, `wrong at ${angle}°`).toBe(fails);
  }

  // Seen along (-1, -1, -1), this point of the top block's face x = 1.5 hides one on its face y = 0.5.
  // Their keys are -1.5 and -2.5, so the hidden face is painted later.
  const fromBehind = ([x, y, z]) => [(x - y) * across, (2 * z - x - y) * up];
  const place = fromBehind([1.5, 0.83, 2.17]);
  expectFace(await live.picture(1), place, SAGE, SKY);
  await live.set({ key: 'depth' });
  expectFace(await live.picture(1), place, SKY);
  for (const angle of [180, 70, -120]) {
    await live.set({ angle });
    expect(await wrongPixels(live)).toBe(0);
  }
});

test('crossing walls are wrong on one side or the other, until they are cut', async ({ open }) => {
  const live = await open(LESSON, 'crossing');
  for (const [walls, distance, left, right] of [
    ['whole', 4.1, GOLD, GOLD],
    ['whole', 3.9, SKY, SKY],
    ['cut', 3.5, GOLD, SKY],
    ['cut', 4.8, GOLD, SKY],
  ]) {
    await live.set({ walls, distance });
    const picture = await live.picture(1);
    expectFace(picture, [-0.3, 0], left, GOLD);
    expectFace(picture, [0.3, 0], right, SKY);
    expect((await wrongPixels(live)) > 0).toBe(walls === 'whole');
    // 4 + x/2 = d - x/2 at x = d - 4.
    expectNear(await live.numbers('seam'), [(distance - 2) / 4]);
    (await live.picture(0)).expectInk([distance - 4, 2 + distance / 2], 'ink');
  }
});

test('all six orders of the planks fail, and the split one works', async ({ open }) => {
  const live = await open(LESSON, 'cycle', { lean: 1 });
  const colors = { A: GOLD, B: SKY, C: SAGE };
  const overlaps = [
    { place: [1.75, -1.5], far: 'A', near: 'B', depths: [4 + 1.75 / 3, 3.6] },
    { place: [0, 2], far: 'B', near: 'C', depths: [4.1 + 2 / 3, 3.9 - 2 / 3] },
    { place: [-1.75, -1.5], far: 'C', near: 'A', depths: [4.4, 4 - 1.75 / 3] },
  ];
  for (const [index, { depths }] of overlaps.entries())
    expectNear(await live.numbers(`overlap${index}`), depths);

  for (const order of ['sorted', 'ABC', 'ACB', 'BAC', 'BCA', 'CAB', 'CBA']) {
    await live.set({ order });
    // The means of B, A and C are 4.1, 4 and 3.9.
    const sequence = order === 'sorted' ? 'BAC' : order;
    const picture = await live.picture(1);
    for (const { place, far, near } of overlaps) {
      const last = sequence.indexOf(far) > sequence.indexOf(near) ? far : near;
      expectFace(picture, place, colors[last], colors[near]);
    }
    expect(await wrongPixels(live)).toBeGreaterThan(0);
    const equation = await live.root.locator('.equation .katex-html').allTextContents();
    expect(equation.join().match(/broken/g)).toHaveLength('ABCAB'.includes(sequence) ? 1 : 2);
  }

  await live.set({ order: 'cut' });
  const picture = await live.picture(1);
  for (const { place, near } of overlaps) expectFace(picture, place, colors[near]);
  expect(await wrongPixels(live)).toBe(0);
});
