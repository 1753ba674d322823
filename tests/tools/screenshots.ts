// `npm run screenshots -- <part of a page's path> [cell ids]` writes contact sheets to test-results/screenshots:
// for each cell, wide and on a phone, at rest in both themes and notations, at its sliders' ends and in each option.
import { mkdirSync } from 'node:fs';
import { dialsOf, optionsOf } from '#notebook/values.ts';
import { cells } from './cells.ts';
import { withSite } from './site.ts';

const OUT = 'test-results/screenshots';
const SCREENS = {
  wide: { width: 1280, height: 1500, across: 2, most: 4 },
  phone: { width: 375, height: 2400, across: 4, most: 4 },
};
const [wantedPath = '', ...wantedIds] = process.argv.slice(2);

function statesOf({ cell }) {
  const one = (name, value) => ({ caption: `${name}=${value}`, name, value });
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
    { caption: 'at rest' },
    { caption: 'dark, rows', dark: true, rows: true },
    { caption: 'symbols', symbols: true },
    ...varied.map((state, index) => ({ ...state, dark: index % 3 === 2 })),
  ];
}

async function shoot(page, { id, path }, state) {
  if (new URL(page.url()).pathname !== path) await page.goto(path);
  const root = page.locator(`[data-cell="${id}"]`);
  await root.evaluate((root) => root.scrollIntoView({ block: 'center' }));
  await root.and(page.locator('[data-ready]')).waitFor();
  await root.evaluate((root, { name, value, dark = false, rows, symbols }) => {
    document.querySelector(`.theme[aria-pressed="${!dark}"]`)?.click();
    document.querySelector(`.notation [value=${rows ? 'rows' : 'columns'}][aria-pressed=false]`)?.click();
    [...root.querySelectorAll('.tools button')].find(({ textContent }) => textContent === 'Reset').click();
    if (symbols) root.querySelector('.tools [aria-pressed]')?.click();
    return Promise.resolve().then(() => {
      root.querySelector(`[name="${root.id}.${name}"][value="${value}"]`)?.click();
      const slider = root.querySelector(`[type=range][name="${name}"]`);
      if (slider) Object.assign(slider, { value }).dispatchEvent(new Event('input', { bubbles: true }));
    });
  }, state);
  return (await root.screenshot()).toString('base64');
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
        const path = `${OUT}/${found.path.split('/')[2] ?? 'home'}-${found.id}-${screen}-${first / most + 1}.png`;
        await sheet.locator('main').screenshot({ path });
        console.log(path);
      }
    }
  }
});
