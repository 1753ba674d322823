import { Vector3 } from 'three';
import articles from '../../data/articles.json' with { type: 'json' };
import { expect, expectNear, test } from '../support/test.ts';

const LESSON = 'rotation-matrices';
const [SAND, CLAY, PEACH] = [
  [247, 216, 168],
  [176, 128, 102],
  [242, 172, 124],
];
const UNIT = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };
const RIDGE = [-0.3, 1, -0.7];
const radians = (degrees) => (degrees * Math.PI) / 180;
const sin = (degrees) => Math.sin(radians(degrees));
const cos = (degrees) => Math.cos(radians(degrees));

/** A point turned about an axis, by three.js. */
const turned = ([x, y, z = 0], axis, degrees) =>
  new Vector3(x, y, z).applyAxisAngle(new Vector3(...UNIT[axis]), radians(degrees)).toArray();

/** A matrix as it looks on the page, in the order that KaTeX writes it out: column by column. */
const shown = (...rows) => rows.flatMap((_, column) => rows.map((row) => row[column]));

const useRows = (page) => page.locator('.notation [value=rows]').dispatchEvent('click');

/** Opens a cell with the clock stopped, so that a test can look between two stages. */
async function openStopped({ open, page }, id, inputs) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  const live = await open(LESSON, id, inputs);
  await page.clock.pauseAt(Date.now() + 600_000);
  return live;
}

test('the opening cube is turned by three matrices, one with its minus across the diagonal', async ({
  open,
}) => {
  const live = await open(LESSON, 'finished', { angle: 40 });
  const [c, s] = [cos(40), sin(40)];
  const corner = turned(turned(turned([1, 1, -1], 'x', 40), 'y', 40), 'z', 40);
  expectNear(await live.numbers(), [
    ...shown([1, 0, 0], [0, c, -s], [0, s, c]),
    ...shown([c, 0, s], [0, 1, 0], [-s, 0, c]),
    ...shown([c, -s, 0], [s, c, 0], [0, 0, 1]),
    ...corner,
  ]);
  (await live.picture()).expectInk(corner, 'ink');
});

test('the legs are r cos θ and r sin θ, and the distance never changes', async ({ open }) => {
  const live = await open(LESSON, 'circle', { radius: 1.8 });
  for (const angle of [50, 140, -110]) {
    await live.set({ angle });
    const [x, y] = [1.8 * cos(angle), 1.8 * sin(angle)];
    expectNear(await live.numbers('p'), [x, y]);
    expect(await live.numbers('distance')).toEqual([1.8]);
    const picture = await live.picture();
    picture.expectInk([x, y], 'ink');
    picture.expectInk([x, y * 0.7], 'y');
  }
  await live.set({ angle: 180 });
  await expect(live.note()).toContainText('3.14 radians');

  // Dragged straight up from the x axis by one radius, the point stays on its circle, at 45°.
  await live.set({ angle: 0 });
  await live.drag(live.root.locator('.handle'), [0, -1.8 * (await live.picture()).zoom]);
  expect(await live.values()).toEqual({ angle: 45, radius: 1.8 });
});

test('each arrow is a column of the matrix, or a row in the other notation', async ({ open, page }) => {
  const live = await open(LESSON, 'turnedAxes');
  await live.set({ angle: 90 });
  expectNear(await live.numbers('turned'), [-0.6, 1.6]);

  await live.set({ angle: 25, 'p.x': 1.5, 'p.y': -0.8 });
  const [c, s] = [cos(25), sin(25)];
  const p = turned([1.5, -0.8], 'z', 25).slice(0, 2);
  const walk = [1.5, c, s, -0.8, -s, c];
  expectNear(await live.numbers(), [...walk, ...shown([c, -s], [s, c]), 1.5, -0.8, ...p]);
  const [arrows, rebuilt] = [await live.picture(0), await live.picture(1)];
  arrows.expectInk([0.9 * c, 0.9 * s], 'x');
  arrows.expectInk([-0.9 * s, 0.9 * c], 'y');
  rebuilt.expectInk(turned([1.3, 0], 'z', 25), 'x');
  rebuilt.expectInk(turned([1.5, -0.4], 'z', 25), 'y');
  rebuilt.expectInk(p, 'ink');

  await useRows(page);
  await expect(live.note()).toContainText('the first row of R');
  expectNear(await live.numbers(), [...walk, 1.5, -0.8, ...shown([c, s], [-s, c]), ...p]);
});

test('about z, every vertex keeps its z and runs on a circle', async ({ open }) => {
  // prettier-ignore
  const wall = [[-0.8, -0.7], [-0.8, 0.4], [-0.3, 1], [0.8, 0.3], [0.8, -0.7]];
  const vertices = [-0.7, 0.7].flatMap((z) => wall.map((corner) => [...corner, z]));
  const live = await open(LESSON, 'aboutZ', { angle: 120 });
  for (const [vertex, start] of vertices.entries()) {
    await live.set({ vertex });
    expectNear(await live.numbers('turned'), turned(start, 'z', 120));
  }
  await live.set({ vertex: 2 });
  const [outside, side] = [await live.picture(0), await live.picture(1)];
  outside.expectInk(turned(RIDGE, 'z', 120), 'ink');
  for (const angle of [30, 60, 90]) outside.expectInk(turned(RIDGE, 'z', angle), 'angle');
  outside.expectInk(turned([-0.3, -0.45, -0.7], 'z', 120), CLAY);
  for (const start of vertices) {
    const [, y, z] = turned(start, 'z', 120);
    side.expectInk([z, y], start === vertices[2] ? 'ink' : 'muted');
  }
});

test.describe('as the names cycle', () => {
  /** The middle of the top edge of a tile, given the numbers of its "from" and "to" axes. */
  const outline = (from, to) => [(from - 1) * 1.5, 1.4 - to];
  const isOutlined = (table, from, to) =>
    [-0.5, -0.45, -0.4, -0.35, -0.3].every((along) => {
      const [x, y] = outline(from, to);
      return table.has([x + along, y - 0.8], 'angle', 1); // Its bottom edge, unbroken.
    });

  test('the minus lands below in Ry, and above it in the other notation', async ({ open, page }) => {
    const live = await open(LESSON, 'cycle', { angle: 25 });
    const [c, s] = [cos(25), sin(25)];
    const stages = {
      z: { entries: shown([c, -s, 0], [s, c, 0], [0, 0, 1]), minus: [1, 0] },
      x: { entries: shown([1, 0, 0], [0, c, -s], [0, s, c]), minus: [2, 1] },
      y: { entries: shown([c, 0, s], [0, 1, 0], [-s, 0, c]), minus: [0, 2] },
    };
    for (const [stage, { entries, minus }] of Object.entries(stages)) {
      await live.set({ stage });
      expectNear(await live.numbers(), [...entries, ...RIDGE, ...turned(RIDGE, stage, 25)]);
      const table = await live.picture(0);
      const places = [0, 1, 2].flatMap((from) => [0, 1, 2].map((to) => [from, to]));
      expect(places.filter((place) => isOutlined(table, ...place))).toEqual([minus]);
      (await live.picture(1)).expectInk(turned(RIDGE, stage, 25), 'ink');
    }

    // The cube article prints Ry for row vectors like this. The table, being headed, stays as it was.
    const [before] = (await live.snapshot()).figure;
    await useRows(page);
    await expect.poll(async () => (await live.numbers())[0]).toBe(-0.3);
    expectNear((await live.numbers()).slice(3, 12), shown([c, 0, -s], [0, 1, 0], [s, 0, c]));
    expect((await live.snapshot()).figure[0]).toBe(before);

    // A quarter turn about y leaves the door facing left.
    await live.set({ angle: 90 });
    expectNear(await live.numbers('turned'), [-0.7, 1, 0.3]);
  });

  test('the entries travel, and wrap round the edge', async ({ open, page }) => {
    const live = await openStopped({ open, page }, 'cycle', { stage: 'x' });
    await live.set({ stage: 'y' });
    await page.clock.runFor(400);
    const table = await live.picture(0);
    // Part of the way, the tile is between two lines of the table, half off its right side and half in at its left.
    const edgeAt = (x) =>
      Array.from({ length: 30 }, (_, step) => 1.35 + step * 0.01).filter((to) =>
        table.has([x, outline(0, to)[1]], 'angle', 1),
      );
    expect(edgeAt(2.15)).not.toEqual([]);
    expect(edgeAt(-2.15)).toEqual(edgeAt(2.15));
    expect(edgeAt(0)).toEqual([]);
  });
});

test('a positive turn follows the left hand, and is clockwise from the tip', async ({ open }) => {
  const live = await open(LESSON, 'leftHand', { angle: 90 });
  for (const [about, first, second] of ['xyz', 'yzx', 'zxy']) {
    await live.set({ about, angle: 90 });
    expect(await live.numbers('arrow')).toEqual(UNIT[second]);
    await live.set({ angle: 40 });
    const tip = await live.picture(1);
    tip.expectInk([0.8 * sin(40), 0.8 * cos(40)], 'ink');
    tip.expectInk([0, 0.8], first);
    tip.expectInk([0.8, 0], second);
  }

  // Thumb up, a left hand has its arm and thumb to the left of what it grips, and its fingertips to the right.
  await live.set({ about: 'y', angle: 140 });
  const outside = await live.picture(0);
  outside.expectInk([-0.33, 1.9, -0.37], PEACH);
  outside.expectInk([-0.33, 0.95, -1.2], PEACH);
  outside.expectNoInk([0.45, 2, 0], PEACH);
  outside.expectInk(turned([0, 0, 0.8], 'y', 140), 'ink');
});

test.describe('the cube under three turns', () => {
  const anglesOf = ({ angleX, angleY, angleZ }) => ({
    angleX: angleX > 180 ? angleX - 360 : angleX,
    angleY,
    angleZ,
  });

  test('the traced vertex has the article’s numbers', async ({ open, page }) => {
    const live = await open(LESSON, 'threeTurns');
    for (const { given, rotated, pixels } of articles.cube) {
      await live.set(anglesOf(given));
      const corner = rotated[1].map((value) => value / given.d);
      expectNear(await live.numbers('p'), corner);
      (await live.picture(0)).expectInk(corner, 'ink');
      // The article does not flip y, so its pixel rows count the same way as our heights.
      if (given.d === 1) (await live.picture(1)).expectInk([pixels[1][0] - 400, pixels[1][1] - 300], 'ink');
    }

    const written = (point) => `(${point.map((value) => value.toFixed(2).replace('-', '−')).join(', ')})`;
    const backwards = turned(turned(turned([1, 1, -1], 'z', 60), 'y', 45), 'x', 30);
    await expect(page.locator('main')).toContainText(`ends at ${written(articles.cube[4].rotated[1])}`);
    await expect(page.locator('main')).toContainText(`our vertex to ${written(backwards)}`);
  });

  test('between stages the vertex keeps to its arc', async ({ open, page }) => {
    const angles = { x: 100, y: 120, z: 140 };
    const live = await openStopped({ open, page }, 'threeTurns', {
      stage: 'start',
      angleX: angles.x,
      angleY: angles.y,
      angleZ: angles.z,
    });
    let corner = [1, 1, -1];
    for (const [stage, angle] of Object.entries(angles)) {
      await live.set({ stage });
      await page.clock.runFor(400);
      const picture = await live.picture(0);
      const midway = Array.from({ length: 60 }, (_, step) =>
        turned(corner, stage, angle * (0.35 + step / 200)),
      );
      const isDot = ([x, y, z]) => [-0.03, 0.03].every((up) => picture.has([x, y + up, z], 'ink', 0.8));
      expect(midway.some(isDot), `on the arc about ${stage}`).toBe(true);

      await page.clock.runFor(600);
      corner = turned(corner, stage, angle);
      expectNear(await live.numbers('p'), corner);
    }
  });
});

test('overwriting x squashes the shape, and 90 taken as radians turns 116.6°', async ({ open, page }) => {
  const overwritten = ([x, y], angle) => {
    x = x * cos(angle) - y * sin(angle);
    y = x * sin(angle) + y * cos(angle);
    return [x, y];
  };
  const eave = [0.8, 0.3];
  const live = await open(LESSON, 'twoBugs', { angle: 50 });
  expectNear(await live.numbers('right'), turned(eave, 'z', 50).slice(0, 2));
  expectNear(await live.numbers('wrong'), [overwritten(eave, 50)[1]]);
  const [right, wrong] = [await live.picture(0), await live.picture(1)];
  right.expectInk(turned(eave, 'z', 50), 'ink');
  wrong.expectInk(overwritten(eave, 50), 'wrong');
  expectNear(wrong.count(SAND) / right.count(SAND), cos(50) ** 2, 0.04);

  await live.set({ angle: 90 });
  const collapsed = await live.picture(1);
  expect(collapsed.count(SAND)).toBe(0);
  for (const along of [-0.8, 0.4]) collapsed.expectInk([along, along], 'wrong');

  await live.set({ bug: 'degrees' });
  expect(await live.numbers('wrong')).toEqual([116.6]);
  const misread = await live.picture(1);
  misread.expectInk(turned(eave, 'z', 116.62), 'wrong');
  misread.expectInk(turned([-0.3, -0.4], 'z', 116.62), CLAY);
  await expect(page.locator('main')).toContainText('14 whole turns');
  await live.set({ angle: 91 });
  expect(await live.numbers('wrong')).toEqual([173.9]);
});
