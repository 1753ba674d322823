/** A path from the root of the site, as a link that also works when the site lives under a sub-path. */
export function pathTo(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}
