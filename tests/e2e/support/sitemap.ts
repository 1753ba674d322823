import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The path of every page in a built site's sitemap. */
export function pathsIn(dist = join(import.meta.dirname, '../../../dist')) {
  const sitemap = readFileSync(join(dist, 'sitemap-0.xml'), 'utf8');
  return [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => new URL(address).pathname);
}
