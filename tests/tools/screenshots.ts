// `npm run screenshots -- <part of a page's path> [cell ids]` writes contact sheets to test-results/screenshots:
// for each cell, wide and on a phone, at rest in both themes and notations, at its sliders' ends and in each option.
import { mkdirSync } from 'node:fs';
import { dialsOf, optionsOf } from '#notebook/values.ts';
import { cells } from './cells.ts';
import { withSite } from './site.ts';

const OUT = 'test-results/screenshots';
const SCREENS = {
  wide: { width: 1280, height: 800, across: 2, most: 4 },
  phone: { width: 375, height: 1000, across: 4, most: 4 },
};
const [wantedPath = '', ...wantedIds] = process.argv.slice(2);

function statesOf({ id, cell }) {
  const one = (name, value) => ({ caption: `${name}=${value}`, query: `${id}.${name}=${value}` });
  const varied = [
    ...[...dialsOf(cell.inputs)].flatMap(([name, { min, max, wraps }]) => [
      one(name, wraps ? min + 90 : min),
      one(name, max),
    ]),
    ...[...optionsOf(cell.inputs)].flatMap(([name, { options, value }]) =>
      Object.keys(options).flatMap((option) => (option === value ? [] : [one(name, option)])),
    ),
  ];
  return [
    { caption: 'at rest', query: '' },
    { caption: 'dark, rows', query: '', dark: true, rows: true },
    { caption: 'symbols', query: `${id}-symbols=1` },
    ...varied.map((state, index) => ({ ...state, dark: index % 3 === 2 })),
  ];
}

async function shoot(page, { id, path }, { query, dark, rows }) {
  await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
  await page.goto(`${path}?${query}`);
  if (rows) await page.evaluate(() => document.querySelector('.notation [value=rows]').click());
  const root = page.locator(`[data-cell="${id}"]`);
  await root.scrollIntoViewIfNeeded();
  await page.locator(`[data-cell="${id}"][data-ready]`).waitFor();
  const picture = await root.screenshot({ style: '.masthead, .outline { visibility: hidden }' });
  if (rows) await page.evaluate(() => localStorage.clear());
  return picture.toString('base64');
}

mkdirSync(OUT, { recursive: true });
await withSite(async ({ browser, baseURL }) => {
  const sheet = await browser.newPage();
  for (const [screen, { across, most, ...viewport }] of Object.entries(SCREENS)) {
    const page = await browser.newPage({ baseURL, viewport, reducedMotion: 'reduce' });
    page.on('pageerror', (error) => console.error(page.url(), error));
    for (const found of cells) {
      if (!(found.path === '/' ? 'home' : found.path).includes(wantedPath)) continue;
      if (wantedIds.length > 0 && !wantedIds.includes(found.id)) continue;
      const shots = [];
      for (const state of statesOf(found)) {
        shots.push(
          `<div>${state.caption}<br><img src="data:image/png;base64,${await shoot(page, found, state)}"></div>`,
        );
      }
      for (let first = 0; first < shots.length; first += most) {
        const style = `display:inline-grid;grid-template-columns:repeat(${across},auto);gap:8px;background:#ccc;font:14px sans-serif`;
        await sheet.setContent(`<main style="${style}">${shots.slice(first, first + most).join('')}</main>`);
        const path = `${OUT}/${found.id}-${screen}-${first / most + 1}.png`;
        await sheet.locator('main').screenshot({ path });
        console.log(path);
      }
    }
  }
});
