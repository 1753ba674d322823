// `npm run bench` prints each ratio beside its budget. With `-- --check` it fails when one falls short.
import { join } from 'node:path';
import { build } from 'vite';
import { pages } from '../tools/cells.ts';
import { withSite } from '../tools/site.ts';

const EQUATION_BUDGET = 3;

/** A script that defines `bench`, with the exports of one of this folder's files. */
async function bundle(file) {
  const lib = { entry: join(import.meta.dirname, file), formats: ['iife'], name: 'bench' };
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  return output[0].code;
}

const content = await bundle('equations.ts');
const rows = {};
await withSite(async ({ browser, baseURL }) => {
  console.log(`Chromium ${browser.version()}. Milliseconds per update, through layout.`);
  const page = await browser.newPage({
    baseURL,
    viewport: { width: 1280, height: 900 },
    reducedMotion: 'reduce',
  });
  for (const { folder, path, cells } of pages) {
    await page.goto(path);
    await page.addScriptTag({ content });
    for (const { id } of cells) {
      await page.locator(`#${id}`).scrollIntoViewIfNeeded();
      await page.locator(`#${id}[data-ready]`).waitFor();
      const { ours, peer, scrub } = await page.evaluate((cell) => globalThis.bench.measure(cell), {
        folder,
        id,
      });
      const round = (value) => Number(value.toFixed(2));
      rows[`${folder} ${id}`] = {
        equation: round(ours),
        'katex.render': round(peer),
        ratio: round(peer / ours),
        budget: EQUATION_BUDGET,
        'whole cell': round(scrub),
      };
    }
  }
});

console.table(rows);
const short = Object.keys(rows).filter((name) => rows[name].ratio < rows[name].budget);
console.log(short.length > 0 ? `Short of budget: ${short.join(', ')}` : 'Every budget is met.');
if (short.length > 0 && process.argv.includes('--check')) process.exitCode = 1;
