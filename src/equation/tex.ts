// KaTeX, with the course's macros. It runs at build time only.
import katex from 'katex';
import type { Notation } from './typeset.ts';

export const MACROS = {
  '\\tone': '{\\htmlData{tone=#1}{#2}}',
  '\\x': '\\tone{x}{x}',
  '\\y': '\\tone{y}{y}',
  '\\z': '\\tone{z}{z}',
  '\\w': '\\tone{w}{w}',
  '\\f': '\\tone{focal}{f}',
  '\\d': '\\tone{distance}{d}',
  '\\ang': '\\tone{angle}{\\theta}',
  '\\degree': '{}^{\\circ}',
};

/** Splits TeX at a separator, except inside braces. */
function split(tex: string, separator: string): string[] {
  const parts: string[] = [];
  for (const part of tex.split(separator)) {
    const last = parts.at(-1) ?? '';
    const open = last.split('{').length > last.split('}').length;
    parts.push(open ? `${parts.pop()}${separator}${part}` : part);
  }
  return parts;
}

/** Rewrites each `\name{…}`, innermost first. */
function expand(tex: string, name: string, rewrite: (argument: string) => string): string {
  const start = tex.lastIndexOf(`\\${name}{`);
  if (start < 0) return tex;
  const from = start + name.length + 2;
  let [end, depth] = [from, 1];
  for (; depth > 0; end++) {
    if (end >= tex.length) throw new Error(`\\${name} has no closing brace`);
    depth += Number(tex[end] === '{') - Number(tex[end] === '}');
  }
  return expand(tex.slice(0, start) + rewrite(tex.slice(from, end - 1)) + tex.slice(end), name, rewrite);
}

/** Spells out `\mat{a & b \\ c & d}` and `\chain{M, v}`, both written for column vectors, in either notation. */
export function inNotation(tex: string, notation: Notation): string {
  const matrices = expand(tex, 'mat', (body) => {
    const rows = split(body, '\\\\').map((row) => split(row, '&'));
    const shown =
      notation === 'columns' ? rows : (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]));
    return `{\\begin{bmatrix}${shown.map((row) => row.join('&')).join('\\\\ ')}\\end{bmatrix}}`;
  });
  return expand(matrices, 'chain', (body) => {
    const factors = split(body, ',');
    return (notation === 'columns' ? factors : factors.toReversed()).join('\\thinspace ');
  });
}

/** HTML to look at and MathML to listen to. Throws on TeX that KaTeX does not know. */
export function renderTex(tex: string, displayMode: boolean = false): string {
  return katex
    .renderToString(tex, { displayMode, macros: { ...MACROS }, trust: true, strict: 'ignore' })
    .replace(/<annotation[^]*?<\/annotation>/, '');
}
