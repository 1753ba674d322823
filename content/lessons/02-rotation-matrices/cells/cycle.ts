import { equals, product, vector } from '#equation/terms.ts';
import { arrow, axes, legs, marker, rectangle } from '#figure/guides.ts';
import { label, line, polygon, type Items } from '#figure/items.ts';
import { solid } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { cell, progress } from '#notebook/cell.ts';
import { stages, turn } from '#notebook/inputs.ts';
import { inOrder, transform } from '#pipeline/matrix.ts';
import { transformMesh } from '#pipeline/mesh.ts';
import { cottage, house } from '#pipeline/models/house.ts';
import { rotationX, rotationY, rotationZ } from '#pipeline/rotation.ts';
import { at, clamp, scale, type Vec2 } from '#pipeline/vector.ts';
import { ABOUT, AXES, pathOf, sweep, turnMatrix, UNIT } from './turns.ts';

const ridge = at(house.vertices, 2);
/** The width of a place in the table. Its height is 1. */
const WIDE = 1.5;
/** The entries of the turn about z. Each list is one "to" axis, and runs through the "from" axes. */
const ENTRIES = [
  ['cos $θ$', '−sin $θ$', '0'],
  ['sin $θ$', 'cos $θ$', '0'],
  ['0', '0', '1'],
];

/** The middle of a place. Axes are numbered from 0, and a fraction lies between two places. */
const place = (from: number, to: number): Vec2 => [(from - 1) * WIDE, 1 - to];
const within = (index: number): number => clamp(index, -0.5, 2.5);

/** The outline of a tile, cut off at the table's edges. */
function tile(from: number, to: number): Vec2[] {
  return rectangle(
    place(within(from - 0.43), within(to + 0.4)),
    place(within(from + 0.43), within(to - 0.4)),
  );
}

/** An entry, `shift` places down the diagonal. What leaves by one edge comes in by the opposite one. */
function entry(text: string, from: number, to: number, shift: number): Items {
  const minus = text.startsWith('−');
  const fill = text === '1' ? 'guide' : 'angle';
  const copies = (index: number): number[] =>
    [index + shift, index + shift - 3].filter((i) => i > -1 && i < 3);
  return copies(from).map((across) =>
    copies(to).map((down) => [
      text !== '0' &&
        polygon(tile(across, down), {
          fill,
          alpha: minus ? 0.3 : 0.13,
          ...(minus && { outline: { color: 'angle', width: 2 } }),
        }),
      within(across) === across &&
        within(down) === down &&
        label(place(across, down), text, {
          color: text === '0' ? 'muted' : 'ink',
          pinned: 'middle',
          size: 16,
        }),
    ]),
  );
}

/** The way that the minus sign came, as a dashed outline where it last was and an arrow from there. */
function trail(index: number): Items {
  const style = { color: 'angle', width: 2 } as const;
  return [
    line(tile(index, index - 1), { color: 'angle', width: 1, dashed: true, closed: true }),
    index === 1
      ? arrow(place(1.2, 0.2), place(1.75, 0.75), style)
      : [
          arrow(place(2.2, 1.2), place(2.68, 1.68), style),
          arrow(place(-0.72, 1.28), place(-0.25, 1.75), style),
        ],
  ];
}

export const cycle = cell({
  title: 'One matrix, renamed twice',
  inputs: {
    stage: stages('z', { z: 'About z', x: 'About x', y: 'About y' }),
    angle: turn(40),
  },
  compute: ({ stage, angle }) => {
    const R = ABOUT[stage.name].rotation(angle);
    return { R, turned: transform(R, ridge) };
  },
  equation: ({ stage, R, turned }, { angle }) => [
    equals(
      product(
        turnMatrix(R, stage.name, angle, true),
        vector(ridge, { name: 'p', entries: ['\\x', '\\y', '\\z'] }),
      ),
      vector(turned, { name: "p'", part: 'turned', entries: ["\\x'", "\\y'", "\\z'"] }),
    ),
  ],
  figure: ({ stage, angle }) => {
    const { name, index, position } = stage;
    // Between stages the house gives up one turn as it takes on the next, so it stays rigid.
    const [intoX, intoY] = [progress(stage, 1), progress(stage, 2)];
    const pose = inOrder(
      rotationZ(angle * (1 - intoX)),
      rotationX(angle * (intoX - intoY)),
      rotationY(angle * intoY),
    );
    const corner = transform(pose, ridge);
    const rim = scale(UNIT[ABOUT[name].first], 1.55);
    return [
      flat(
        {
          title: 'From each old axis to each new one',
          description:
            'A table of the nine entries, by the axis each takes from and the axis it gives to. At each stage they all slide one place down the diagonal, and wrap round at the edges.',
          size: [6.1, 4],
          centre: [-0.3, 0.25],
        },
        [
          AXES.map((color, each) => [
            label(place(each, -0.8), `from $${color}$`, { color, pinned: 'middle' }),
            label(place(-0.62, each), `to $${color}′$`, { color, pinned: 'end' }),
          ]),
          line(rectangle(place(-0.5, 2.5), place(2.5, -0.5)), { color: 'guide', width: 1, closed: true }),
          ENTRIES.map((texts, to) => texts.map((text, from) => entry(text, from, to, position))),
          index > 0 && position === index && trail(index),
        ],
      ),
      space(
        {
          title: 'From outside',
          description: 'The house, turned about the chosen axis, with an arrow round that axis.',
          size: [4.4, 4.1],
          centre: [0, 0.2, 0],
          orbit: [38, 22],
        },
        [
          axes([2, 1.9, 2.4]),
          line([scale(UNIT[name], -1.9), scale(UNIT[name], 1.75)], {
            color: name,
            width: 3,
            behind: 'hidden',
          }),
          solid(transformMesh(pose, cottage)),
          line(pathOf(rim, name), { color: 'guide', width: 1, backdrop: true }),
          sweep(rim, name, angle, { width: 3 }),
          legs(corner, 'turned'),
          marker(corner, '$p′$', { part: 'turned', side: 'above-left' }),
        ],
      ),
    ];
  },
  note: ({ stage: { name } }) => {
    const { first, second } = ABOUT[name];
    return `About ${name}, ${first} turns toward ${second}. The minus sign is on the entry from ${second} to ${first}′.`;
  },
  source: ['rotation#rotationZ', 'rotation#rotationX', 'rotation#rotationY'],
});
