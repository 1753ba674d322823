import { MathUtils, Matrix3, Matrix4, Vector3 } from 'three';
import articles from '../../data/articles.json' with { type: 'json' };
import { expect, expectNear, test } from '../support/test.ts';

const LESSON = 'combining-transforms';
const [SAND, CLAY] = [
  [247, 216, 168],
  [176, 128, 102],
];
const { degToRad } = MathUtils;
const sin = (degrees) => Math.sin(degToRad(degrees));
const cos = (degrees) => Math.cos(degToRad(degrees));
const turned = ([x, y], by) => [x * cos(by) - y * sin(by), x * sin(by) + y * cos(by)];
const aboutY = (degrees) => new Matrix4().makeRotationY(degToRad(degrees));
const aboutZ = (degrees) => new Matrix4().makeRotationZ(degToRad(degrees));
const scaled = (x, y, z) => new Matrix4().makeScale(x, y, z);
/** The front of the ridge, after each step in turn. */
const ridgeAfter = (...steps) =>
  steps.reduce((point, step) => point.applyMatrix4(step), new Vector3(-0.3, 1, -0.7)).toArray();

test('one matrix stretches, tips and spins the house', async ({ open }) => {
  const live = await open(LESSON, 'finished', { s: 1.7, tip: -20, angle: -35 });
  const ridge = ridgeAfter(scaled(1.7, 1, 1), aboutZ(-20), aboutY(-35));
  expectNear(await live.numbers('ridge'), ridge);
  (await live.picture()).expectInk(ridge, 'ink');
});

test('each factor scales its own axis, and one negative factor mirrors', async ({ open }) => {
  const live = await open(LESSON, 'stretch', { sz: 1.4 });
  for (const [sx, sy, words] of [
    [1.5, 0.8, 'No mirror'],
    [-1, 1, 'anticlockwise'],
    [-1, -1, 'half a turn'],
  ]) {
    await live.set({ sx, sy });
    const ridge = [-0.3 * sx, sy, -0.98];
    expectNear(await live.numbers('ridge'), ridge);
    const [front, outside] = [await live.picture(0), await live.picture(1)];
    front.expectInk([-0.3 * sx, -0.4 * sy], CLAY);
    front.expectNoInk([0.3 * sx, -0.4 * sy], CLAY);
    outside.expectInk(ridge, 'ink');
    outside.expectInk([-0.3 * sx, -0.4 * sy, -0.98], CLAY);
    await expect(live.note()).toContainText(words);
  }
  await live.set({ sx: 0 });
  (await live.picture(0)).expectNoInk([0.3, 0.3], SAND);
});

test('the product’s columns are where the axes land after both steps', async ({ open }) => {
  const live = await open(LESSON, 'oneThenAnother', { angle: 60, s: 2, stage: 'turn' });
  const steps = await live.picture(0);
  steps.expectInk([0.45, 0.9 * sin(60)], 'x');
  expect(steps.labels).toContain('(0.50, 0.87)');

  await live.set({ stage: 'stretch' });
  const landed = { x: [1, sin(60)], y: [-2 * sin(60), 0.5] };
  for (const picture of [await live.picture(0), await live.picture(1)]) {
    for (const [axis, [x, y]] of Object.entries(landed)) picture.expectInk([0.9 * x, 0.9 * y], axis);
    const [x, y] = turned([-0.2, -0.3], 60);
    picture.expectInk([2 * x, y], CLAY);
  }
  for (const [axis, tip] of Object.entries(landed)) expectNear(await live.numbers(axis), tip);
});

test('the two orders differ, unless the scale is even', async ({ open }) => {
  const live = await open(LESSON, 'eitherOrder', { angle: 40 });
  const others = { stretch: scaled(1.7, 1, 1), spin: aboutY(-90), grow: scaled(1.3, 1.3, 1.3) };
  for (const [other, step] of Object.entries(others)) {
    await live.set({ other });
    const orders = { tipFirst: [aboutZ(40), step], tipLast: [step, aboutZ(40)] };
    for (const [view, [part, [first, second]]] of Object.entries(orders).entries()) {
      const both = new Matrix3().setFromMatrix4(second.clone().multiply(first));
      expectNear(await live.numbers(part), both.elements);
      (await live.picture(view)).expectInk(ridgeAfter(first, second), 'ink', 4);
    }
    await expect(live.note()).toContainText(other === 'grow' ? 'agree' : 'apart');
  }
});

test('a matrix copied to row vectors turns backwards until it is transposed', async ({ open, page }) => {
  const live = await open(LESSON, 'twoNotations', { angle: 60 });
  const door = [-0.3, -0.4];
  expectNear(await live.numbers('byColumns'), [turned([0.8, 0.3], 60)[0]]);
  expectNear(await live.numbers('byRows'), [turned([0.8, 0.3], -60)[0]]);
  (await live.picture(1)).expectInk(turned(door, -60), CLAY);
  expect((await live.picture(0)).labels).toContain('0.800.300.50−0.870.870.50=0.66−0.54');

  await live.set({ copy: 'transposed' });
  expectNear(await live.numbers('byRows'), [turned([0.8, 0.3], 60)[0]]);
  (await live.picture(1)).expectInk(turned(door, 60), CLAY);
  expect((await live.picture(0)).labels).toContain('0.800.300.500.87−0.870.50=0.140.84');

  // The site's switch leaves both forms as they are.
  const before = await live.snapshot();
  await page.getByRole('button', { name: 'v·M' }).dispatchEvent('click');
  await expect(page.locator('html')).toHaveAttribute('data-notation', 'rows');
  expect(await live.snapshot()).toEqual(before);
});

test('one swap transposes the strip, and two swaps cancel', async ({ open }) => {
  const live = await open(LESSON, 'inMemory', { angle: 30 });
  const [meant, backwards] = [
    '0.870.500.00−0.500.870.000.000.001.00',
    '0.87−0.500.000.500.870.000.000.001.00',
  ];
  for (const [vectors, storage, paper, strip, angle] of [
    ['columns', 'rows', backwards, backwards, -30],
    ['columns', 'columns', backwards, meant, 30],
    ['rows', 'rows', meant, meant, 30],
    ['rows', 'columns', meant, backwards, -30],
  ]) {
    await live.set({ vectors, storage });
    const { labels } = await live.picture(0);
    expect(labels).toContain(`in memory${paper}`);
    expect(labels).toContain(`3rd${strip}`);
    expectNear(await live.numbers('x'), [cos(angle), sin(angle), 0]);
    (await live.picture(1)).expectInk([...turned([1.45, 0], angle), 0], 'x');
  }
});

test('reused results drift, and the originals stay within one rounding', async ({ open }) => {
  const live = await open(LESSON, 'drift');
  for (const [frames, places, atLeast] of [
    [360, 2, 0.5],
    [720, 3, 0.01],
    [90, 1, 1.2],
  ]) {
    await live.set({ frames, places });
    let corner = [0.8, 0.3];
    for (let frame = 0; frame < frames; frame++)
      corner = turned(corner, 1).map((value) => Number(value.toFixed(places)));
    const exact = turned([0.8, 0.3], frames);
    const error = Math.hypot(corner[0] - exact[0], corner[1] - exact[1]);
    const [shown] = await live.numbers('reused');
    expectNear(shown, error, 0.00001);
    expect(shown).toBeGreaterThan(atLeast);
    expect((await live.numbers('fresh'))[0]).toBeLessThan(0.71 / 10 ** places);
    (await live.picture(0)).expectInk(corner, 'wrong');
    (await live.picture(1)).expectInk(exact, 'ink');
  }
  // At one place the house has not moved.
  (await live.picture(0)).expectInk([-0.3, -0.4], CLAY);
});

test.describe('three programs, one turn', () => {
  /** From pixels right of and below the middle of a program's window, to its place in the figure. */
  const inPanel = (index, unit, [right, down]) => [2.7 * (index - 1) + right / unit, -down / unit];

  test('the cube and the triangle are written and drawn as their programs do', async ({ open }) => {
    const live = await open(LESSON, 'threePrograms', { angle: 30 });
    const cube = articles.cube.find(({ given }) => given.angleY === 30);
    const triangle = articles.triangle.find(({ given }) => given.angle === 30);
    const byRows = ([x, y, z], [xx, zx, xz, zz]) => [x * xx + z * zx, y, x * xz + z * zz];
    expectNear(byRows([1, 1, -1], await live.numbers('cube')), cube.rotated[1], 0.011);
    const [x, y, z] = triangle.clip[1];
    expectNear(byRows([125, 125, 0], await live.numbers('triangle')), [x, y, z - 250], 0.7);

    const corners = [
      [0, 100, cube.pixels.slice(0, 4).map(([x, y]) => [x - 400, y - 300]), 'edge'],
      [1, 200, triangle.pixels.map(([x, y]) => [x - 300, y - 300]), 'wrong'],
    ];
    const picture = await live.picture();
    for (const [index, unit, pixels, color] of corners) {
      for (const [vertex, pixel] of pixels.entries())
        picture.expectInk(inPanel(index, unit, pixel), vertex === 1 ? 'ink' : color, vertex === 1 ? 4.5 : 2);
    }
    expect(picture.labels).toMatch(/left.*right.*left/);

    // Made to agree, the triangle's marked corner is up, and as near as its other corner was.
    await live.set({ conventions: 'ours' });
    expect(await live.numbers('triangle')).toEqual(await live.numbers('cube'));
    const agreed = await live.picture();
    const [right, down] = corners[1][2][2];
    agreed.expectInk(inPanel(1, 200, [-right, -down]), 'ink');
    agreed.expectInk(inPanel(0, 100, [corners[0][2][1][0], -corners[0][2][1][1]]), 'ink');
    expect(agreed.labels).not.toContain('right');
  });

  test('the dodecahedron’s sums are its program’s, and its y is up', async ({ open }) => {
    const { given, pixels } = articles.dodecahedron[1];
    const live = await open(LESSON, 'threePrograms', { angle: given.angleY });
    const [xx, zx, xz, zz] = await live.numbers('dodecahedron');
    const show = ([x, y, z]) => {
      const size = 150 / (1 + 0.3 * (xz * x + zz * z + 3));
      return [(xx * x + zx * z) * size, -y * size];
    };
    // The recorded run also turns about x, before it turns about y.
    const [y, z] = turned([1, -1], given.angleX);
    expectNear(show([1, y, z]), [pixels[1][0] - 400, pixels[1][1] - 400], 0.7);
    const [x1, y1] = inPanel(2, 140, show([1, 1, -1]));
    const picture = await live.picture();
    for (const by of [-0.025, 0.025]) picture.expectInk([x1 + by, y1 + by], 'ink');
    picture.expectInk(inPanel(2, 140, [(150 / 1.6) * 0.97, -150 / 1.6]), 'angle', 3);
  });
});
