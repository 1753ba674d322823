// What holds for every cell of the site.
import { dialsOf, optionsOf, snap, stepperOf } from '#notebook/values.ts';
import { pages } from '../tools/cells.ts';
import { CellPage } from './support/cell-page.ts';
import { expect, test } from './support/test.ts';

const NONSENSE = /NaN|Infinity|undefined|\[object|@\d|[−-]0(\.0+)?(?![\d.])/;

/** A value well away from the slider's default, and from round angles. */
function elsewhere(dial) {
  const span = dial.max - dial.min;
  return snap(dial, dial.value + (dial.max - dial.value > span * 0.4 ? 0.31 : -0.31) * span);
}

/** The state of something that a cell can declare unchanged. */
async function stateOf(live, name) {
  const { figure, equation } = await live.snapshot();
  const view = live.cell.evaluate(await live.values()).views.findIndex(({ title }) => title === name);
  if (view >= 0) return figure[view];
  return { figure, equation }[name] ?? live.numbers(name);
}

/**
 * Takes each slider to its lower end and then each to its upper, all inside the page, for speed. Before the first
 * move and after each, it reports everything written in the cell, and the room that each number has and needs.
 */
function visitEnds(live) {
  return live.root.evaluate(async (root) => {
    const all = (selector) => [...root.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map(({ textContent }) => textContent);
    const spills = (slot) => {
      const range = document.createRange();
      range.selectNodeContents(slot);
      return range.getBoundingClientRect().width > slot.getBoundingClientRect().width + 2;
    };
    const report = () => ({
      seen: texts('.equation .katex-html [data-text]').sort(),
      heard: texts('.equation math [data-text]').sort(),
      words: [...texts('.note'), ...all('canvas').flatMap(({ text, ariaLabel }) => [text, ariaLabel])],
      places: all('.equation .figures').map((slot) => slot.getBoundingClientRect().x),
      spills: all('.equation .figures')
        .filter(spills)
        .map(({ textContent }) => textContent),
    });
    // An option may be the first to show tall brackets, whose font is fetched once they have been laid out.
    root.getBoundingClientRect();
    await document.fonts.ready;
    const reports = [report()];
    for (const end of ['min', 'max']) {
      for (const slider of all('[type=range]')) {
        slider.value = slider[end];
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
        reports.push(report());
      }
    }
    return reports;
  });
}

/** Tries everything in a cell. Returns the link to a state far from its rest, and what that state looks like. */
async function tryOut(live) {
  const { cell, page } = live;
  const dials = [...dialsOf(cell.inputs)];
  const rest = await live.snapshot();
  const reset = async () => {
    await live.root.locator('.tools button', { hasText: 'Reset' }).dispatchEvent('click');
    expect(await live.snapshot()).toEqual(rest);
  };

  await test.step('draws', async () => {
    for (const index of rest.figure.keys()) expect((await live.picture(index)).count()).toBeGreaterThan(300);
    expect(dials.length).toBeGreaterThan(0);
  });

  for (const [name, dial] of dials) {
    await test.step(`${name} changes what it should, and leaves the rest`, async () => {
      const unchanged = cell.unchanged[name] ?? [];
      const before = await Promise.all(unchanged.map((each) => stateOf(live, each)));
      await live.set({ [name]: elsewhere(dial) });
      const after = await live.snapshot();
      if (!unchanged.includes('figure')) expect(after.figure).not.toEqual(rest.figure);
      if (!unchanged.includes('equation')) expect(after.equation).not.toEqual(rest.equation);
      expect(before).not.toContainEqual([]);
      expect(await Promise.all(unchanged.map((each) => stateOf(live, each)))).toEqual(before);
      await live.set({ [name]: dial.value });
    });
  }

  const options = [...optionsOf(cell.inputs)].flatMap(([name, input]) =>
    Object.keys(input.options).flatMap((option) => (option === input.value ? [] : [{ [name]: option }])),
  );
  for (const option of [{}, ...options]) {
    await test.step(`the ends of the ranges are clean, with ${JSON.stringify(option)}`, async () => {
      await reset();
      await live.set(option);
      const reports = await visitEnds(live);
      for (const report of reports) {
        expect([...report.seen, ...report.words].join(' ')).not.toMatch(NONSENSE);
        expect(report, 'screen readers get the same numbers, and nothing jiggles').toMatchObject({
          heard: report.seen,
          places: reports[0].places,
          spills: [],
        });
      }
    });
  }

  await test.step('a number in the equation drags its slider', async () => {
    await reset();
    const number = live.root.locator('.equation [data-drag]').first();
    const name = await number.getAttribute('data-drag');
    const dial = dialsOf(cell.inputs).get(name);
    const way = Math.sign(elsewhere(dial) - dial.value);
    await live.drag(number, [way * 110, 0]);
    expect(Math.sign((await live.values())[name] - dial.value)).toBe(way);
  });

  await test.step('pointing at a result lights the figure', async () => {
    await reset();
    await live.root.locator('.equation [data-part]').last().hover();
    await expect(live.root.locator('[data-lit]')).toHaveCount(1);
    expect((await live.snapshot()).figure).not.toEqual(rest.figure);
    await page.mouse.move(0, 0);
  });

  for (const handle of await live.root.locator('.handle').all()) {
    await test.step('a handle moves with the keys', async () => {
      await reset();
      const seen = new Set();
      for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']) {
        await handle.press(key);
        seen.add(JSON.stringify(await live.values()));
      }
      expect(seen.size).toBeGreaterThan(1);
    });
  }

  await reset();
  await live.set(options.at(-1) ?? {});
  await live.set(Object.fromEntries(dials.map(([name, dial]) => [name, elsewhere(dial)])));
  for (const canvas of await live.root.locator('canvas.orbits').all()) await canvas.press('ArrowLeft');
  await live.root.locator('.tools button', { hasText: 'Link' }).dispatchEvent('click');
  const state = [await live.snapshot(), await live.values()];
  expect(state[0]).not.toEqual(rest);
  return { live, state, query: await page.evaluate(() => location.search.slice(1)) };
}

async function stepThrough(live) {
  const { cell, page } = live;
  const [name, { options }] = stepperOf(cell.inputs);
  const later = Object.keys(options).slice(1);
  const stops = [await live.snapshot()];
  let moves = 0;
  for (const stage of later) {
    await live.set({ [name]: stage });
    await page.clock.runFor(300);
    const early = await live.snapshot();
    await page.clock.runFor(200);
    const late = await live.snapshot();
    await page.clock.runFor(500);
    stops.push(await live.snapshot());
    moves += Number(new Set([early, late, stops.at(-1)].map(({ figure }) => String(figure))).size === 3);
  }
  expect(moves, 'the geometry is seen on its way').toBeGreaterThanOrEqual(later.length / 2);
  expect(
    new Set(stops.map(({ equation, labels }) => equation + labels)).size,
    'each stage has its numbers',
  ).toBe(stops.length);
}

/** The query that opens a stepper at its first stage. With no turn, the stages that turn would have nothing to show. */
function atFirstStage({ id, cell }) {
  const [name, { options }] = stepperOf(cell.inputs);
  const turns = [...dialsOf(cell.inputs)].filter(([, { wraps }]) => wraps);
  const inputs = [
    [name, Object.keys(options)[0]],
    ...turns.map(([each, dial]) => [each, dial.value || elsewhere(dial)]),
  ];
  return inputs.map(([input, value]) => `${id}.${input}=${value}`).join('&');
}

// A page takes longer to load than a cell to test, so each test takes all the cells of one page.
for (const { path, cells } of pages) {
  test(`${path}: every cell works, and its link restores it`, async ({ page }) => {
    test.slow();
    await page.goto(path);
    const links = [];
    for (const found of cells) {
      links.push(await test.step(found.id, async () => tryOut(await new CellPage(page, found).ready())));
    }
    await page.goto(`${path}?${links.map(({ query }) => query).join('&')}`);
    for (const { live, state } of links) {
      await live.ready();
      await expect.poll(async () => [await live.snapshot(), await live.values()], live.id).toEqual(state);
    }
  });

  const steppers = cells.filter(({ cell }) => stepperOf(cell.inputs));
  if (steppers.length === 0) continue;

  test(`${path}: every stepper moves through its stages`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await page.goto(`${path}?${steppers.map(atFirstStage).join('&')}`);
    for (const found of steppers) {
      await page.clock.resume();
      const live = await new CellPage(page, found).ready();
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
      await test.step(found.id, () => stepThrough(live));
    }
  });
}
