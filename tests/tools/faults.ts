// `npm run test:faults` shows that the lessons' browser tests bite. It plants one fault at a time in a copy of the
// pipeline, builds the site from it, and fails unless tests then fail.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const FAULTS = [
  { name: 'a sign flipped in Rx', file: 'rotation.ts', from: '[0, cos, -sin]', to: '[0, cos, sin]' },
  { name: 'no divide by w', file: 'homogeneous.ts', from: '[x / w, y / w, z / w]', to: '[x, y, z]' },
  { name: 'no divide by depth', file: 'pinhole.ts', from: 'focal / (distance + z)', to: 'focal / distance' },
  { name: 'the sort reversed', file: 'sort.ts', from: 'b.depth - a.depth', to: 'a.depth - b.depth' },
];
const copy = resolve('test-results/faults');
const run = (...args) => spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8', maxBuffer: 1e9 });

rmSync(copy, { recursive: true, force: true });
mkdirSync(copy, { recursive: true });
for (const name of [
  'src',
  'content',
  'public',
  'tests',
  'astro.config.mjs',
  'svelte.config.js',
  'package.json',
  'tsconfig.json',
]) {
  cpSync(name, join(copy, name), { recursive: true });
}
symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');

// The build's own check on cells would stop some of these faults before a browser saw them.
const check = join(copy, 'src/notebook/build/check.ts');
writeFileSync(check, readFileSync(check, 'utf8').replace('if (!holds) throw', 'if (false) throw'));

for (const { name, file, from, to } of FAULTS) {
  const path = join(copy, 'src/pipeline', file);
  const sound = readFileSync(path, 'utf8');
  if (!sound.includes(from)) throw new Error(`${file} no longer has "${from}"`);
  writeFileSync(path, sound.replace(from, to));
  const built = run('node_modules/astro/bin/astro.mjs', 'build');
  if (built.status !== 0) throw new Error(`The site does not build with ${name}:\n${built.stderr}`);
  const tested = run(
    'node_modules/@playwright/test/cli.js',
    'test',
    '--config',
    'tests/e2e',
    '--reporter=json',
    'e2e/lessons/',
  );
  const { expected, unexpected } = JSON.parse(tested.stdout).stats;
  console.log(`${name}: ${unexpected} of ${expected + unexpected} browser tests fail`);
  // If none pass, the run itself is broken.
  if (unexpected === 0 || expected === 0) process.exitCode = 1;
  writeFileSync(path, sound);
}
rmSync(copy, { recursive: true });
