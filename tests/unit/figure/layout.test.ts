import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { placeUnder } from '#figure/camera.ts';
import { face, handle, label, line, polygon, raster } from '#figure/items.ts';
import { layOut } from '#figure/layout.ts';
import { toSvg } from '#figure/svg.ts';
import { flat, space } from '#figure/view.ts';
import { defaultsOf, dialsOf } from '#notebook/values.ts';
import { variantsOf } from '#notebook/build/samples.ts';
import { cells } from '../../tools/cells.ts';
import { aVector, expectClose, forAll } from '../support.ts';

const framing = { title: '', description: '', size: [10, 10] };
const viewport = { width: 100, height: 100 };
const headOn = (items) =>
  layOut(space({ ...framing, orbit: [0, 0], parallel: true }, items), viewport).shapes;
const wall = (left, right, depthAtLeft, depthAtRight) => [
  [left, -1, depthAtLeft],
  [left, 1, depthAtLeft],
  [right, 1, depthAtRight],
  [right, -1, depthAtRight],
];
const span = ({ points }) => [Math.min(...points.map(([x]) => x)), Math.max(...points.map(([x]) => x))];

test('a line is broken where a face hides it, and not where it passes in front', () => {
  const screen = polygon(wall(-1, 2, 0, 0), { fill: 'x' });
  const strokes = (depth) =>
    headOn([
      line(
        [
          [-4, 0, depth],
          [4, 0, depth],
        ],
        { behind: 'hidden' },
      ),
      screen,
    ]).filter(({ kind }) => kind === 'stroke');
  expectClose(
    strokes(1).map(span),
    [
      [10, 40],
      [70, 90],
    ],
    0.01,
  );
  expectClose(strokes(-1).map(span), [[10, 90]]);
});

test('faces that cross are split, so that each is on top where it is nearer', () => {
  const fills = headOn([
    polygon(wall(-2, 2, -1, 1), { fill: 'x' }),
    polygon(wall(-2, 2, 1, -1), { fill: 'y' }),
  ]);
  const topAt = (x) => fills.findLast((fill) => span(fill)[0] < x && x < span(fill)[1]).color;
  expect([topAt(40), topAt(60)]).toEqual(['x', 'y']);
});

test('what is nowhere is left out, and what runs far off is cut short', () => {
  const { shapes } = layOut(
    flat(framing, [
      line([
        [0, 0],
        [NaN, 1],
      ]),
      label([Infinity, 0], 'a'),
      line([
        [0, 0],
        [1e8, 0],
      ]),
    ]),
    viewport,
  );
  expect(shapes.map(span)).toEqual([[50, 250]]);
});

test('a handle dragged in space lands under the pointer, on its own plane', () =>
  forAll(aVector(2, 3), ([x, z]) => {
    const grip = handle([0, 1, 0], {
      name: '',
      along: [
        [1, 0, 0],
        [0, 0, 1],
      ],
      move: () => ({}),
    });
    const { camera } = layOut(space({ ...framing, orbit: [30, 35] }, grip), viewport);
    expectClose(
      placeUnder(camera.toScreen(camera.face([x, 1, z])).slice(0, 2), grip, camera),
      [x, 1, z],
      0.01,
    );
  }));

test('in SVG, text stays text and pixels become a PNG', () => {
  const colors = new Uint8ClampedArray([1, 2, 3, 255, 4, 5, 6, 255]);
  const items = [
    raster({ width: 2, height: 1, colors }, [-5, 5], [5, 0]),
    face(wall(0, 1, 0, 0), [7, 8, 9]),
    label([0, 0], '<b> & co'),
  ];
  const svg = toSvg(layOut(flat(framing, items), viewport).shapes, viewport);
  expect(svg).toContain('&lt;b&gt; &amp; co');
  expect(svg).toContain('d="M50 60 50 40 60 40 60 60Z" fill="rgb(7 8 9)"');
  expect([...decode(Buffer.from(/base64,([^"]+)/.exec(svg)[1], 'base64')).data]).toEqual([...colors]);
});

describe.each(cells)('the labels of $path $id', ({ cell }) => {
  const ends = [...dialsOf(cell.inputs)].flatMap(([name, { min, max }]) =>
    [min, max].map((end) => ({ ...defaultsOf(cell.inputs), [name]: end })),
  );

  test.each(['laptop', 'phone'])('are inside the picture and clear of each other on a %s', (screen) => {
    for (const values of [...variantsOf(cell.inputs), ...ends]) {
      const { views } = cell.evaluate(values);
      const aspects = views.map(({ size }) => size[0] / size[1]);
      views.forEach((view, index) => {
        const tallest = views.length === 1 ? 300 : 215;
        const { width, height } =
          screen === 'phone'
            ? { width: 360, height: Math.min(tallest, 360 / aspects[index]) }
            : { width: (970 * aspects[index]) / aspects.reduce((a, b) => a + b), height: 360 };
        const texts = layOut(view, { width, height }).shapes.filter(({ kind }) => kind === 'text');
        const name = ({ runs }) => runs.map(({ text }) => text).join('');
        // The boxes are generous, so they may touch.
        const boxes = texts.map(({ box: [left, top, right, bottom] }) => [
          left + 2,
          top + 2,
          right - 2,
          bottom - 2,
        ]);
        const faults = boxes.flatMap((a, one) => [
          ...(a[0] < 0 || a[1] < 0 || a[2] > width || a[3] > height
            ? [`${name(texts[one])} is cut off`]
            : []),
          ...boxes
            .slice(0, one)
            .flatMap((b, other) =>
              a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
                ? [`${name(texts[one])} covers ${name(texts[other])}`]
                : [],
            ),
        ]);
        expect(faults, JSON.stringify(values)).toEqual([]);
      });
    }
  });
});
