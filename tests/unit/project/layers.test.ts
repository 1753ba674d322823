import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['pipeline', "export * from '#figure/items.ts';", 'no-restricted-imports'],
  ['pipeline', "export * from 'svelte';", 'no-restricted-imports'],
  ['pipeline', 'export const { body } = document;', 'no-undef'],
  ['figure', "export * from '../notebook/cell.ts';", 'no-restricted-imports'],
  ['notebook', "export * from '#site/chapters.ts';", 'no-restricted-imports'],
  ['notebook', "export * from '#figure/items.ts';", undefined],
])('in src/%s, %s breaks the rule %s', { timeout: 60_000 }, async (layer, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${layer}/example.ts` });
  expect(messages[0]?.ruleId).toBe(rule);
});
