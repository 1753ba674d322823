import { drags, equals, matrix, product, vector } from '#equation/terms.ts';
import { arrow, axes, floor, ORIGIN } from '#figure/guides.ts';
import { dot, label, line } from '#figure/items.ts';
import { ghost, solid } from '#figure/solids.ts';
import { space } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { bounded, choice, turn } from '#notebook/inputs.ts';
import { asDirection, asPoint, divideByW, translation, widen } from '#pipeline/homogeneous.ts';
import { inOrder, transform } from '#pipeline/matrix.ts';
import { transformMesh } from '#pipeline/mesh.ts';
import { cottage, house } from '#pipeline/models/house.ts';
import { rotationY } from '#pipeline/rotation.ts';
import { add, type Vec3 } from '#pipeline/vector.ts';

const doorstep: Vec3 = [-0.3, -0.7, -0.72];
const outOfTheDoor: Vec3 = [0, 0, -1];

export const pointsAndDirections = cell({
  title: 'The way the door faces',
  inputs: {
    tx: bounded(-1.8, { min: -2, max: 2, label: 'slide in x', symbol: '\\tone{x}{t_x}', tone: 'x' }),
    angle: turn(30),
    kind: choice('point', 'Send v as a', { point: 'point, w = 1', direction: 'direction, w = 0' }),
  },
  compute: ({ tx, angle, kind }) => {
    const M = inOrder(widen(rotationY(angle)), translation([tx, 0, 0]));
    const v = kind === 'point' ? asPoint(outOfTheDoor) : asDirection(outOfTheDoor);
    return { M, v, sent: transform(M, v), door: divideByW(transform(M, asPoint(doorstep))) };
  },
  equation: ({ M, v, sent, kind }, { tx, angle }) => {
    const [cos, sin] = [drags(angle, '\\cos\\ang'), drags(angle, '\\sin\\ang')];
    const entries = [[cos, '', sin, tx], [], [drags(angle, '-\\sin\\ang'), '', cos]];
    return [
      equals(
        product(
          matrix(M, { name: '\\text{turn, then slide}', entries }),
          vector(v, { name: `\\text{${kind} }v`, entries: ['', '', '', { mark: true }] }),
        ),
        vector(sent, {
          name: "v'",
          part: 'arrow',
          entries: [kind === 'point' ? '-\\sin\\ang + t_x' : '-\\sin\\ang', '', '-\\cos\\ang'],
        }),
      ),
    ];
  },
  figure: ({ M, sent: [x, y, z], door, kind, angle }) => {
    const tip = add(door, [x, y, z]);
    const trueTip = add(door, transform(rotationY(angle), outOfTheDoor));
    const color = kind === 'point' ? 'wrong' : 'amount';
    return [
      space(
        {
          title: 'From outside',
          description:
            'A house that has been turned and slid, with an arrow that should point straight out of its door.',
          size: [9.4, 4],
          centre: [-0.6, -0.2, 0],
          orbit: [-8, 22],
        },
        [
          floor(-0.7, [-6, -2], [6, 2]),
          axes([3.6, 1.5, 2.6]),
          ghost(house),
          dot(ORIGIN, { radius: 3 }),
          solid(transformMesh(M, cottage)),
          kind === 'point' && [
            line([door, trueTip], { dashed: true, arrow: true, color: 'muted' }),
            label(trueTip, 'out of the door', { color: 'muted', side: 'below-right' }),
          ],
          arrow(door, tip, { color, part: 'arrow', width: 3 }),
          label(tip, '$v′$', { color, side: 'below' }),
          dot(door),
        ],
      ),
    ];
  },
  note: ({ kind, tx }) => {
    if (kind === 'direction')
      return 'With w = 0 the slide is multiplied by zero. The arrow only turns, and points out of the door.';
    return tx === 0
      ? 'With no slide there is nothing to add, and the mistake is hidden.'
      : 'With w = 1 the slide is added to the arrow too, and it no longer points out of the door.';
  },
  source: ['homogeneous#asPoint', 'homogeneous#asDirection', 'homogeneous#translation', 'homogeneous#widen'],
});
