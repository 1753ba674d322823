// The cell's mechanism, tried on the cells of one lesson.
import { expect, expectNear, test } from './support/test.ts';

const LESSON = 'homogeneous-w';
const paintings = (page) =>
  page.locator('canvas').evaluateAll((all) => all.reduce((sum, each) => sum + (each.paintings ?? 0), 0));
const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

test('a link sets inputs exactly, wraps turns, clamps numbers, and ignores nonsense', async ({ open }) => {
  let live = await open(LESSON, 'fillInW', { angle: 360, distance: 99, focal: 1.234, stage: 'clip' });
  expect(await live.values()).toEqual({ angle: 0, distance: 6, focal: 1.234, stage: 'clip' });
  expectNear(await live.numbers('divided'), [(-0.3 * 1.234) / 5.3, 1.234 / 5.3]);

  live = await open(LESSON, 'fillInW', {
    angle: 'NaN',
    distance: '%E0%A4%A',
    focal: '<img src=x>',
    stage: '__proto__',
    what: 1,
  });
  expect(await live.values()).toEqual({ angle: 20, distance: 4.2, focal: 1.6, stage: 'view' });
});

test('a link with no fragment brings its cell into view', async ({ page }) => {
  await page.goto(`/lessons/${LESSON}/?ray.s=2`);
  await expect(page.locator('[data-cell=ray][data-ready]')).toBeInViewport({ ratio: 0.9 });
});

test('Link copies the address, with the symbols switch in it', async ({ open, context, page }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const live = await open(LESSON, 'ray', { s: 1.234, p: '0.5,-0.25,0' });
  await live.button('Symbols').click();
  await expect(live.root.locator('.katex-html [data-part="scaled.x"]')).toHaveText('sx');
  await live.button('Link').click();
  await expect(live.root.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\/\?ray\.s=1\.234&ray\.p=0\.5,-0\.25,0&ray-symbols=1#ray$/,
  );
});

test('the field takes a number as people type it, and keeps what it cannot read', async ({ open }) => {
  const live = await open(LESSON, 'ray');
  const type = async (text) => {
    await live.field('s').fill(text);
    await live.field('s').press('Enter');
  };
  await type('−0,125');
  await expect(live.field('s')).toHaveValue('-0.125');
  await type('two');
  await expect(live.root.getByRole('alert')).toContainText('Not a number');
  await expect(live.field('s')).toHaveValue('two');
  expectNear(await live.numbers('scaled.w'), -0.125);
  for (const tooMuch of ['50', '60']) {
    await type(tooMuch);
    await expect(live.field('s')).toHaveValue('2.20');
  }
  await expect(live.root.getByRole('alert')).toHaveCount(0);
});

test('a result lights the row and the vector that made it, in either notation', async ({ open, page }) => {
  const live = await open(LESSON, 'shear', { tx: 1.25, ty: 0.5 });
  const sources = live.root.locator('[data-source]');
  await live.root.locator('[data-part="ridge.y"]').hover();
  await expect(sources).toHaveText(['0', '1', '0.50', '−0.18', '0.60', '1']);
  (await live.picture(1)).expectInk([1.07, 0.8], 'y');
  await page.getByRole('button', { name: 'row vectors' }).click();
  await expect(sources).toHaveCount(0);
  await live.root.locator('[data-part="ridge.y"]').hover();
  await expect(sources).toHaveText(['−0.18', '0.60', '1', '0', '1', '0.50']);
});

test('the notation rewrites equations and prose, keeps one variant in the page, and is remembered', async ({
  open,
  page,
}) => {
  const live = await open(LESSON, 'fillInW');
  const shapes = () =>
    live.root
      .locator('.equation mtable')
      .evaluateAll((tables) =>
        tables.map(({ children }) => `${children.length}×${children[0].children.length}`),
      );
  const sentence = page.locator('p', { hasText: 'comes from the last' });
  expect(await shapes()).toEqual(['4×4', '4×1', '4×1', '2×1']);
  await expect(sentence).toContainText('the last row,');

  await page.getByRole('button', { name: 'row vectors' }).click();
  for (const visit of ['now', 'later']) {
    expect(await shapes(), visit).toEqual(['1×4', '4×4', '1×4', '1×2']);
    await expect(sentence).toContainText('the last column,');
    await expect(page.locator('.katex-display mtable').first().locator('mtr')).toHaveCount(1);
    await expect(live.root.locator('.equation mtable').nth(1).locator('mtr').nth(2)).toHaveText('0011');
    await page.reload();
    await live.ready();
  }
});

test('a phrase in the prose sets its cell, and no other', async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const live = await open(LESSON, 'fillInW', { focal: 1 });
  await page.getByRole('link', { name: 'At the far end' }).click();
  await expect.poll(() => live.values()).toEqual({ angle: 20, distance: 6, focal: 1.6, stage: 'view' });
  await expect(live.root).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator('#ray [type=range][name=s]')).toHaveValue('1.8');
});

test('a handle follows the mouse, and dragging a view orbits it', async ({ open }) => {
  const live = await open(LESSON, 'shear', { tx: 0, ty: 0 });
  const { zoom } = await live.picture(1);
  await live.drag(live.root.locator('.handle'), [-zoom, -zoom / 2]);
  expectNear(Object.values(await live.values()), [-1, 0.5], 0.02);

  await live.drag(live.root.locator('canvas').first(), [-60, 20]);
  const picture = await live.picture(0);
  const [yaw, pitch] = picture.view.orbit;
  picture.view = { ...picture.view, orbit: [yaw + 30, pitch + 10] };
  picture.expectInk([-1.18, 1, 1.1], 'ink');
});

test('everything works by keyboard alone', async ({ open, page }) => {
  const live = await open(LESSON, 'fillInW');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await live.root.getByRole('radio', { name: 'View' }).focus();
  await press('ArrowRight');
  expect((await live.values()).stage).toBe('clip');

  const before = await live.snapshot();
  await press('Tab', 'Tab', 'ArrowLeft');
  expect((await live.snapshot()).figure[0]).not.toBe(before.figure[0]);

  await press('Tab', 'ArrowRight');
  expect((await live.values()).distance).toBeGreaterThan(4.2);

  await press('Tab');
  await expect(live.root.locator('[data-lit]')).toHaveAttribute('data-part', 'clip.x');
  await press('ArrowDown');
  await expect(live.root.locator('.equation [aria-live]')).toHaveText('clip y 1.60');

  await press('Tab', 'ArrowRight');
  expect((await live.values()).angle).toBe(21);
  await expect(live.slider('angle')).toHaveAttribute('aria-valuetext', '21 degrees');

  await press(...Array(8).fill('Tab'), 'Enter');
  await expect(live.root.locator('.code')).toContainText('export function depthIntoW');
  await expect(live.root.locator('.code')).toBeVisible();
  await press('Tab', 'Enter');
  expect(await live.values()).toEqual({ angle: 20, distance: 4.2, focal: 1.6, stage: 'view' });
  expect(new URL(page.url()).hash, 'no arrow key changed the step').toBe('');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 812 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test('fingers move sliders and handles, orbit, and still scroll the page', async ({
    open,
    page,
    context,
  }) => {
    const live = await open(LESSON, 'shear', { tx: 0, ty: 0 });
    const device = await context.newCDPSession(page);
    const swipe = async (target, right, down) => {
      const box = await target.boundingBox();
      const at = (t) => [{ x: box.x + box.width / 2 + right * t, y: box.y + box.height / 2 + down * t }];
      await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
      for (const t of [0.1, 0.25, 0.5, 0.75, 1, 1])
        await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(t) });
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await frames(page, 2);
    };
    const [outside, scrolled] = [live.root.locator('canvas').first(), () => page.evaluate(() => scrollY)];
    const start = await scrolled();
    expect(await outside.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(3, 1);

    await swipe(live.slider('tx'), 30, 0);
    expect((await live.values()).tx).toBeGreaterThan(0.3);
    await swipe(live.root.locator('.handle'), 0, -25);
    expect((await live.values()).ty).toBeGreaterThan(0.3);
    const before = await live.snapshot();
    await swipe(outside, 80, 0);
    const orbited = await live.snapshot();
    expect(orbited.figure[0]).not.toBe(before.figure[0]);
    expect(await scrolled()).toBe(start);

    await swipe(outside, 3, -90);
    await expect.poll(scrolled).toBeGreaterThan(start + 30);
    expect(await live.snapshot()).toEqual(orbited);
  });
});

test('an angle plays at its speed, and pauses', async ({ open, page }) => {
  await page.clock.install();
  const live = await open(LESSON, 'fillInW', { angle: 0 });
  await page.clock.pauseAt(Date.now() + 600_000);
  await live.button('Play turn').click();
  await page.clock.runFor(1000);
  await live.button('Pause turn').click();
  await page.clock.runFor(1000);
  expectNear((await live.values()).angle, 30, 1);
});

test('nothing is drawn while nothing moves, or out of view', async ({ open, page }) => {
  const live = await open(LESSON, 'fillInW');
  const paintedOver = async (count) => {
    await frames(page, 4);
    const before = await paintings(page);
    await frames(page, count);
    return (await paintings(page)) - before;
  };
  expect(await paintedOver(15)).toBe(0);
  await live.button('Play turn').click();
  expect(await paintedOver(10)).toBeGreaterThan(10);
  await page.locator('.onward').scrollIntoViewIfNeeded();
  expect(await paintedOver(15)).toBe(0);
  await live.ready();
  expect(await paintedOver(10)).toBeGreaterThan(10);
});

test('the home page plays by itself, unless the reader wants less motion or follows a link', async ({
  open,
  page,
}) => {
  const playing = page.getByRole('button', { name: /^Pause/ });
  await page.goto('/');
  await page.locator('[data-ready]').waitFor();
  await expect(playing).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open('/', 'journey', { angle: 10 });
  await expect(playing).toHaveCount(0);

  await page.goto('/');
  await expect(playing).toHaveCount(2);
  await expect(page.getByRole('radio', { name: 'Clip' })).toBeChecked({ timeout: 20_000 });
  await expect(page.locator('[type=range][name=angle]')).not.toHaveValue('35');
});

test('the home page draws the traced corner on its pixel', async ({ open }) => {
  const live = await open('/', 'journey', { angle: 0, distance: 3.7, stage: 'pixels' });
  expectNear((await live.numbers('p')).slice(-2), [24 - 24 * 0.2, 24 - 24 * (2 / 3)]);
  const screen = await live.picture(1);
  screen.expectInk([-0.2, 2 / 3], 'ink');
  screen.expectInk([0.3, -0.2], [247, 216, 168]);
  screen.expectInk([-0.2, -0.25], [176, 128, 102]);
});

test('a cell whose code cannot be fetched says so, and keeps its resting figure', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL });
  await page.route('**/cells.*.js', (route) => route.abort());
  await page.goto('/');
  await expect(page.locator('.note')).toContainText('Reload the page');
  await expect(page.locator('.sheet > svg').first()).toBeVisible();
  await page.close();
});
