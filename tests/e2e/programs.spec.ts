// The three programs against what the articles' own code prints.
import articles from '../data/articles.json' with { type: 'json' };
import { expect, expectNear, test } from './support/test.ts';

const VIEWPORTS = { cube: [800, 600], triangle: [600, 600], dodecahedron: [800, 800] };
const [CORAL, SKY, GOLD, SAGE, LILAC, SAND] = [
  [226, 114, 91],
  [116, 172, 223],
  [240, 196, 90],
  [132, 188, 138],
  [178, 150, 216],
  [247, 216, 168],
];
const RED = [235, 35, 35];

/** The numbers in each row of the table. */
function table(live) {
  return live.root
    .locator('table tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('td')].map(({ textContent }) => Number(textContent))),
    );
}

/** The faces in the order they are drawn, each with its key. */
async function drawOrder(live) {
  const lines = await live.root.locator('.order li').allTextContents();
  return lines.map((line) =>
    line
      .replace('−', '-')
      .match(/-?[\d.]+/g)
      .map(Number),
  );
}

/** The first canvas, with places given in the program's pixels. It takes the canvas to be the viewport and no more. */
async function windowOf(live) {
  const picture = await live.picture(0);
  const [width, height] = VIEWPORTS[live.id];
  expectNear(picture.width, (picture.height * width) / height, 1);
  picture.pixelOf = ([x, y]) => [(x * picture.width) / width, (y * picture.height) / height];
  return picture;
}

const middleOf = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

for (const [id, cases] of Object.entries(articles)) {
  test(`${id}: every recorded frame, in the table and on the canvas`, async ({ open }) => {
    const [width, height] = VIEWPORTS[id];
    for (const { given, pixels, rotated, clip, faceMeanZ, drawOrder: order } of cases) {
      const live = await open(id, id, given);
      const rows = await table(live);
      expectNear(
        rows.flatMap((row) => row.slice(-2)),
        pixels.flat(),
        0.01,
      );
      if (rotated ?? clip)
        expectNear(
          rows.flatMap((row) => row.slice(0, -2)),
          (rotated ?? clip).flat(),
        );
      if (order)
        expectNear(
          (await drawOrder(live)).flat(),
          order.flatMap((face) => [face, faceMeanZ[face]]),
          0.00051,
        );

      const visible = pixels.filter(([x, y]) => x > 0 && y > 0 && x < width && y < height);
      expect(visible.length).toBeGreaterThan(2);
      const picture = await windowOf(live);
      for (const pixel of visible) picture.expectInk(pixel);
      if (id !== 'cube') continue;
      // A solid cube has ink everywhere, so its far corners show only in outline.
      await live.set({ style: 'outline' });
      const outline = await windowOf(live);
      for (const pixel of visible) outline.expectInk(pixel, 'ink');
    }
  });
}

for (const [id, rest, speeds] of [
  ['cube', { d: 1, focal: 256, distance: 4, offsetX: 0, offsetY: 0 }, { angleX: 30, angleY: 30, angleZ: 30 }],
  ['triangle', { viewZ: 250 }, { angle: 60 }],
  ['dodecahedron', { mode: 'perspective', zoom: 150, k: 0.3 }, { angleX: 71.62, angleY: 53.71, angleZ: 0 }],
]) {
  test(`${id}: opens with the article's settings, and turns at its speed at any refresh rate`, async ({
    open,
    page,
  }) => {
    await page.addInitScript(() => {
      const waiting = new Map();
      let [handles, now] = [0, 0];
      window.requestAnimationFrame = (callback) => waiting.set(++handles, callback) && handles;
      window.cancelAnimationFrame = (handle) => waiting.delete(handle);
      window.refresh = (times, milliseconds) => {
        for (let frame = 0; frame < times; frame++) {
          now += milliseconds;
          const callbacks = [...waiting.values()];
          waiting.clear();
          for (const callback of callbacks) callback(now);
        }
      };
    });
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const live = await open(id, id);
    await page.goto(`/programs/${id}/`);
    await live.ready();
    expect(await live.values()).toMatchObject({ ...rest, fault: 'none' });
    await page.evaluate(() => window.refresh(1, 0));
    for (const [index, rate] of [30, 144].entries()) {
      await page.evaluate((rate) => window.refresh(rate, 1000 / rate), rate);
      const values = await live.values();
      expectNear(
        Object.keys(speeds).map((name) => values[name]),
        Object.values(speeds).map((speed) => speed * (index + 1)),
        0.51,
      );
    }

    await live.set({ stage: 'model' });
    const held = await live.values();
    await page.evaluate(() => window.refresh(10, 100));
    expect(await live.values(), 'a stage holds the frame still').toEqual(held);
  });

  test(`${id}: each stage links to a step that exists`, async ({ open, request }) => {
    const live = await open(id, id);
    const links = new Set();
    for (const stage of Object.keys(live.cell.inputs.stage.options)) {
      await live.set({ stage });
      links.add(await live.root.locator('.reading a').getAttribute('href'));
    }
    expect(links.size).toBe(6);
    for (const [path, step = 'main'] of [...links].map((link) => link.split('#'))) {
      const response = await request.get(path);
      expect(response.ok() && (await response.text()).includes(`id="${step}"`), `${path}#${step}`).toBe(true);
    }
  });
}

test('cube: the stages turn about x, then y, then z', async ({ open }) => {
  const live = await open('cube', 'cube', { angleX: 30, angleY: 90, angleZ: 60 });
  const [listed, aboutX] = articles.cube.map(({ rotated }) => rotated);
  for (const [stage, vertices] of [
    ['model', listed],
    ['x', aboutX],
    ['y', aboutX.map(([x, y, z]) => [z, y, -x])],
  ]) {
    await live.set({ stage });
    expectNear(
      (await table(live)).flatMap((row) => row.slice(0, 3)),
      vertices.flat(),
    );
  }
  await live.button('Trace vertex 6').click();
  expectNear(await live.numbers('vertex'), [aboutX[6][2], aboutX[6][1], -aboutX[6][0]]);
});

test('cube: near faces cover far ones, and with the isometric key they do not', async ({ open }) => {
  const { given, pixels } = articles.cube[4];
  const live = await open('cube', 'cube', given);
  const near = [
    [[0, 1, 2, 3], CORAL],
    [[1, 5, 6, 2], SKY],
  ].map(([corners, color]) => [middleOf(corners.map((index) => pixels[index])), color]);
  for (const [place, color] of near) (await windowOf(live)).expectInk(place, color);
  expect((await windowOf(live)).count(GOLD)).toBe(0);
  await live.set({ fault: 'key' });
  expect((await windowOf(live)).count(GOLD)).toBeGreaterThan(500);
});

test('cube: the isometric camera looks along (1, 1, -1), and sorts by the article’s key', async ({
  open,
}) => {
  const live = await open('cube', 'cube', { camera: 'isometric' });
  const { rotated, isometricDepth } = articles.cube[0];
  const expected = rotated.flatMap(([x, y, z]) => [
    400 + (64 * (x - y)) / Math.SQRT2,
    300 - (64 * (x + y + 2 * z)) / Math.sqrt(6),
  ]);
  expectNear(
    (await table(live)).flatMap((row) => row.slice(-2)),
    expected,
  );
  const faces = ['0123', '1562', '5476', '4037', '0451', '3267'];
  const keys = faces.map((corners) =>
    [...corners].reduce((sum, index) => sum + isometricDepth[index] / 4, 0),
  );
  const order = await drawOrder(live);
  expect(order.map(([, key]) => key)).toEqual([2, 1, 1, -1, -1, -2]);
  for (const [face, key] of order) expect(keys[face]).toBe(key);
  const picture = await windowOf(live);
  for (const [place, color] of [
    [[400, 250], GOLD],
    [[355, 325], SAGE],
    [[445, 325], SAND],
  ])
    picture.expectInk(place, color);
});

test('cube: where the isometric key errs, only the fault shows a far face', async ({ open, page }) => {
  const live = await open('cube', 'cube');
  const facesSeen = async () => {
    await live.ready();
    const picture = await windowOf(live);
    const [coral, sky, gold, sage, lilac, sand] = [CORAL, SKY, GOLD, SAGE, LILAC, SAND].map(
      (color) => picture.count(color) > 40,
    );
    return [
      [coral, gold],
      [sky, sage],
      [lilac, sand],
    ];
  };
  await page.getByRole('link', { name: 'leave out the faces' }).click();
  const right = await facesSeen();
  expect(right.map(([one, opposite]) => one !== opposite)).toEqual([true, true, true]);
  await page.getByRole('link', { name: 'a turned cube can fool it' }).click();
  expect(await facesSeen()).not.toEqual(right);
});

test('cube: edges to a vertex behind the eye are cut, unless the fault is on', async ({ open }) => {
  // The front face is 0.5 behind the eye, and the back face 1.5 before it.
  const live = await open('cube', 'cube', { distance: 0.5, focal: 100, style: 'outline' });
  await expect(live.note()).toContainText('Vertices 0, 1, 2 and 3 are at or behind the eye');
  await expect(live.root.locator('tbody tr').first()).toContainText('behind the eye');
  let picture = await windowOf(live);
  picture.expectInk([650, 550], 'ink');
  picture.expectNoInk([400, 300]);
  picture.expectNoInk([400, 500]);

  await live.set({ fault: 'eye' });
  picture = await windowOf(live);
  picture.expectInk([400, 300], 'ink');
  picture.expectInk([400, 500]);
  picture.expectNoInk([650, 550]);
});

test('triangle: the four row-vector matrices and their product', async ({ open, page }) => {
  const live = await open('triangle', 'triangle', { angle: 30, viewZ: 400 });
  const matrices = () =>
    live.root
      .locator('.equation .line')
      .first()
      .locator('mtable')
      .evaluateAll((tables) =>
        tables.map((each) =>
          [...each.querySelectorAll('mn')].map(({ textContent }) => Number(textContent.replace('−', '-'))),
        ),
      );
  // prettier-ignore
  const projection = [1, 0, 0, 0,  0, 1, 0, 0,  0, 0, 1, 0.004,  0, 0, 0, 0];
  // prettier-ignore
  expect(await matrices()).toEqual([
    [250, 0, 0, 0,  0, 250, 0, 0,  0, 0, 250, 0,  0, 0, 0, 1],
    [0.87, 0, 0.5, 0,  0, 1, 0, 0,  -0.5, 0, 0.87, 0,  0, 0, 0, 1],
    [1, 0, 0, 0,  0, 1, 0, 0,  0, 0, 1, 0,  0, 0, 400, 1],
    projection,
    [216.5, 0, 125, 0.5,  0, 250, 0, 0,  -125, 0, 216.5, 0.87,  0, 0, 400, 1.6],
  ]);
  await page.getByRole('button', { name: 'column vectors' }).click();
  expect((await matrices())[0][14]).toBe(0.004);
});

test('triangle: the track bar reaches the eye', async ({ open }) => {
  let live = await open('triangle', 'triangle', { angle: 60, viewZ: 100 });
  const [a, b, c] = (await table(live)).map((row) => row.slice(-2));
  expectNear(c, [2193, -3486], 0.5);
  await expect(live.note()).toContainText('Vertex C is at or behind the eye');
  const toward = (fraction) => b.map((value, axis) => value + (c[axis] - value) * fraction);
  let picture = await windowOf(live);
  picture.expectInk(middleOf([a, b]), RED);
  picture.expectInk(toward(-0.02), RED);
  picture.expectNoInk(toward(0.05));
  await live.set({ fault: 'eye' });
  picture = await windowOf(live);
  picture.expectInk(toward(0.05), RED);
  picture.expectNoInk(toward(-0.02));

  live = await open('triangle', 'triangle', { angle: 90, viewZ: 125 });
  await expect(live.root.locator('tbody tr').last()).toContainText(/at the eye.*÷0$/s);
  (await windowOf(live)).expectInk([300, 550], RED);
});

test('triangle: the half angle, and the lost depth', async ({ open }) => {
  const live = await open('triangle', 'triangle', { angle: 60, fault: 'half', stage: 'divide' });
  const rows = await table(live);
  expectNear(
    rows.flatMap((row) => row.slice(-2)),
    articles.triangle[1].pixels.flat(),
    0.01,
  );
  expect(rows.map(([, , z]) => z)).toEqual([250, 250, 250]);
});

test('dodecahedron: + and - keep to each program’s limits', async ({ open, page }) => {
  const live = await open('dodecahedron', 'dodecahedron');
  const zoomAfter = async (key, times) => {
    for (let press = 0; press < times; press++) await page.keyboard.press(key);
    return (await live.values()).zoom;
  };
  expect([await zoomAfter('+', 1), await zoomAfter('-', 8)]).toEqual([175, 25]);
  await live.set({ mode: 'orthographic' });
  expect([await zoomAfter('+', 0), await zoomAfter('-', 8)]).toEqual([200, 50]);
  await expect(live.slider('k')).toBeDisabled();
  await live.set({ zoom: 960 });
  await live.button('+ Zoom in').click();
  expect([await zoomAfter('+', 0), await zoomAfter('+', 2)]).toEqual([985, 1000]);
  expect(await (await open('dodecahedron', 'dodecahedron', { mode: 'orthographic' })).values()).toMatchObject(
    { zoom: 200 },
  );
});

test('dodecahedron: k = 0 is the second program, and z turns the picture', async ({ open }) => {
  const { given, pixels } = articles.dodecahedron[5];
  const live = await open('dodecahedron', 'dodecahedron', {
    ...given,
    mode: 'perspective',
    k: 0,
    angleZ: 90,
  });
  expectNear(
    (await table(live)).flatMap((row) => row.slice(-2)),
    pixels.flatMap(([x, y]) => [y, 800 - x]),
    0.01,
  );
});

test('dodecahedron: filled faces show the order, and each fault shows', async ({ open }) => {
  const { given, pixels } = articles.dodecahedron[5];
  const live = await open('dodecahedron', 'dodecahedron', { ...given, style: 'filled' });
  // The article draws face 2 last and face 10 first. They are opposite each other.
  const [last, PEACH] = [middleOf([0, 12, 14, 4, 8].map((index) => pixels[index])), [242, 172, 124]];
  const seen = async () => {
    const picture = await windowOf(live);
    return [GOLD, PEACH].map((color) => picture.count(color) > 300);
  };
  (await windowOf(live)).expectInk(last, GOLD);
  expect(await seen()).toEqual([true, false]);
  await live.set({ mode: 'perspective' });
  expect(await seen()).toEqual([false, true]);
  await live.set({ fault: 'sort' });
  expect(await seen()).toEqual([true, false]);

  await live.set({ fault: 'none', style: 'outline' });
  const { figure } = await live.snapshot();
  await live.set({ fault: 'guard' });
  expect((await live.snapshot()).figure[0]).not.toBe(figure[0]);
  await expect(live.note()).toContainText('Only 19 points');

  const isometric = await open('dodecahedron', 'dodecahedron', {
    mode: 'orthographic',
    fault: 'name',
    angleX: 45,
    angleY: 35.2644,
  });
  await expect(isometric.note()).toContainText('0.82, 0.82, 0.82');
});
