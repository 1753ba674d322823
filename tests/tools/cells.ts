// Every cell of the site, found from the folders under content/.
import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const content = join(import.meta.dirname, '../../content');

async function pageOf(file) {
  const folder = dirname(file).replaceAll('\\', '/');
  const path = folder === 'home' ? '/' : `/${folder.replace(/\/\d+-/, '/')}/`;
  const exported = await import(pathToFileURL(join(content, file)).href);
  return { folder, path, cells: Object.entries(exported).map(([id, cell]) => ({ id, path, cell })) };
}

export const pages = await Promise.all(globSync('**/cells.ts', { cwd: content }).sort().map(pageOf));
export const cells = pages.flatMap((page) => page.cells);
