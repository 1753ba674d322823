import { expect, test } from 'vitest';
import { format } from '#equation/format.ts';
import { markup } from '#equation/markup.ts';
import { makePlates } from '#equation/plates.ts';
import { equals, math, matrix, num, product, thenDivide, vector, worked } from '#equation/terms.ts';
import { inNotation } from '#equation/tex.ts';
import { typeset } from '#equation/typeset.ts';

const valuesOf = (numbers) => numbers.map(({ value }) => value);
const columns = { notation: 'columns', symbols: false };
const line = equals(
  product(
    matrix([
      [1, 2],
      [3, 4],
    ]),
    vector([5, 6]),
  ),
  vector([17, 39]),
);

test.each([
  [-0.004, '0.00'],
  [-0, '0.00'],
  [-1.239, '−1.24'],
  [999.4, '999.40'],
  [-1234.5, '−1235'],
  [123456, '1.2e5'],
  [1 / 0, '÷0'],
  [0 / 0, '÷0'],
  [-1 / 1e-17, '÷0'],
])('%d is written %s', (value, text) => expect(format(value)).toBe(text));

test('for row vectors, factors swap and each is transposed', () => {
  const shapes = (notation) =>
    typeset([line], { notation, symbols: false })[0].map(({ slots, across }) => [across, valuesOf(slots)]);
  expect(shapes('columns')).toEqual([
    [2, [1, 2, 3, 4]],
    [1, [5, 6]],
    [1, [17, 39]],
  ]);
  expect(shapes('rows')).toEqual([
    [2, [5, 6]],
    [2, [1, 3, 2, 4]],
    [2, [17, 39]],
  ]);
});

test('a result knows the numbers that made it', () => {
  expect(valuesOf(line[2].rows[1][0].from)).toEqual([3, 4, 5, 6]);
  expect(valuesOf(thenDivide(line, vector([17 / 39])).at(-1).rows[0][0].from)).toEqual([17, 39]);
  const [, , square] = equals(
    product(
      matrix([
        [1, 2],
        [3, 4],
      ]),
      matrix([
        [5, 6],
        [7, 8],
      ]),
    ),
    matrix([
      [19, 22],
      [43, 50],
    ]),
  );
  expect(valuesOf(square.rows[0][1].from)).toEqual([1, 2, 6, 8]);
});

test('a worked formula is written in symbols, then in numbers', () => {
  const lines = typeset(
    [worked(math`${num(1.5, { symbol: 'a' })} + ${num(-2.25, { symbol: 'b' })}`, num(-0.75))],
    columns,
  );
  const html = markup(lines, makePlates(lines.flat()), String);
  const spoken = [...html.matchAll(/<math.*?<\/math>/g)].map(([each]) => each.replace(/<.*?>/g, ''));
  expect(spoken.join('')).toBe('a+b=1.50+−2.25=−0.75');
});

test('a number beside a word still has its own place in the MathML', () => {
  const lines = typeset([[math`\text{step}${num(2.5)}`]], columns);
  expect(markup(lines, makePlates(lines.flat()), String)).toContain(
    '<mtext>step</mtext><mn data-text="0">2.50</mn>',
  );
});

test('a slot is as wide as its widest number, and only constant whole numbers lose their decimals', () => {
  const pieces = [1, -12.5].flatMap((x) => typeset([[vector([x, 0])]], columns).flat());
  const html = markup([[pieces[0]]], makePlates(pieces), String);
  expect(html).toContain('style="width:3.056em">1.00<');
  expect(html).toContain('style="width:0.500em">0<');
});

test('maths in prose follows the notation', () => {
  const tex = String.raw`\chain{B, (\chain{\mat{a & f(b,c) \\ \frac{1}{2} & d}, v})}`;
  const plain = (notation) => inNotation(tex, notation).replace(/\\thinspace|\s/g, '');
  expect(plain('columns')).toBe(String.raw`B({\begin{bmatrix}a&f(b,c)\\\frac{1}{2}&d\end{bmatrix}}v)`);
  expect(plain('rows')).toBe(String.raw`(v{\begin{bmatrix}a&\frac{1}{2}\\f(b,c)&d\end{bmatrix}})B`);
});
