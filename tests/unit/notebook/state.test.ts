import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bounded, choice, count, point, stages, turn } from '#notebook/inputs.ts';
import { atRest, readLink, writeLink } from '#notebook/link.ts';
import { glided, played } from '#notebook/motion.ts';
import { parseNumber, withConsequences } from '#notebook/values.ts';
import { between, forAll } from '../support.ts';

const range = { min: -2, max: 2, label: '', symbol: '' };
const inputs = {
  angle: turn(30),
  size: bounded(1, { ...range, speed: 1 }),
  faces: count(0, { ...range, speed: 1 }),
  key: choice('mean', '', { mean: '', farFirst: '' }),
  stage: stages('view', { view: '', clip: '' }),
  p: point([1, 0, 5], '', { x: range, y: range }),
};
const read = (query) => readLink('c', inputs, new URLSearchParams(query));

test.each([
  ['c.angle=33.3333', { angle: 33.3333 }],
  ['c.angle=390', { angle: 30 }],
  ['c.angle=-190', { angle: 170 }],
  ['c.angle=180', { angle: 180 }],
  ['c.size=7&c.faces=1.4', { size: 2, faces: 1 }],
  ['c.size=0', { size: 0 }],
  ['c.key=farFirst&c.stage=Clip', { key: 'farFirst', stage: 'clip' }],
  ['c.p=-0.5,9,3', { 'p.x': -0.5, 'p.y': 2 }],
  ['c.p=0,1', { 'p.x': 0, 'p.y': 1 }],
  ['c.p.y=0.25', { 'p.y': 0.25 }],
  ['c.angle=&c.size=NaN&c.faces=1e999&c.key=constructor&c.stage=1&c.p=1,two,3&c-orbit=a,b&d.size=0', {}],
])('?%s', (query, changed) => {
  const rest = atRest(inputs);
  expect(read(query)).toEqual({ ...rest, values: { ...rest.values, ...changed } });
});

test('a slider can take its default and its limits from a choice', () => {
  const linked = {
    key: inputs.key,
    size: bounded(1, { ...range, when: { choice: 'key', is: 'farFirst', value: 2, min: 0 } }),
  };
  const sizeIn = (query) => readLink('c', linked, new URLSearchParams(query)).values.size;
  expect(['c.size=-1', 'c.key=farFirst', 'c.size=-1&c.key=farFirst'].map(sizeIn)).toEqual([-1, 2, 0]);
  expect(withConsequences(linked, { key: 'mean', size: -1 }, { key: 'farFirst' })).toEqual({
    key: 'farFirst',
    size: 2,
  });
  expect(withConsequences(linked, { key: 'farFirst', size: 2 }, { size: -5 })).toEqual({ size: 0 });
});

test('a link gives back the exact state', () =>
  forAll(
    between(-180, 180),
    fc.double({ min: 1e-30, max: 2, noNaN: true }),
    between(-2, 2),
    fc.boolean(),
    (angle, size, x, symbols) => {
      const values = { ...atRest(inputs).values, angle, size, 'p.x': x, key: 'farFirst' };
      const state = { values, turned: [-35, 10], symbols };
      expect(read(new URL(writeLink('c', inputs, state), 'http://localhost').search)).toEqual(state);
    },
  ));

test('any text in a link gives values within their ranges', () =>
  forAll(fc.oneof(fc.string(), fc.double().map(String)), (text) => {
    const { values } = read({ 'c.angle': text, 'c.size': text, 'c.p': `${text},${text}` });
    expect(Math.abs(values.angle) <= 180 && Math.abs(values.size) <= 2 && Math.abs(values['p.x']) <= 2).toBe(
      true,
    );
  }));

test.each([
  [' −1,5 ', -1.5],
  ['45°', 45],
  ['+.5', 0.5],
  ['１２', 12],
  ['2e-1', 0.2],
  ['', undefined],
  ['0x10', undefined],
  ['1,000.5', undefined],
  ['1 2', undefined],
  ['10²', undefined],
])('typing "%s" gives %s', (text, value) => expect(parseNumber(text)).toBe(value));

test('playing: a turn goes round, a number goes to and fro, a count and the stages start again', () => {
  expect(played(inputs.angle, 170, 1)).toBe(-160);
  expect([0.5, 1.5, 6].map((seconds) => played(inputs.size, 1, seconds))).toEqual([1.5, 1.5, -1]);
  expect([1.5, 3.5, 5.5].map((seconds) => played(inputs.faces, 0, seconds))).toEqual([1, 2, -2]);
  expect([0, 2, 4].map((seconds) => played(inputs.stage, 'view', seconds))).toEqual(['view', 'clip', 'view']);
});

test('a glide passes through the values between, and ends exactly', () => {
  const from = atRest(inputs).values;
  const to = { ...from, angle: 90.1, key: 'farFirst' };
  expect(glided(inputs, from, to, 0.5)).toEqual({ ...to, angle: 60.05 });
  expect(glided(inputs, from, to, 1.01)).toEqual(to);
});
