import { formatPoint } from '#equation/format.ts';
import {
  drags,
  equals,
  math,
  matrix,
  product,
  thenDivide,
  vector,
  type Entry,
  type Grid,
} from '#equation/terms.ts';
import { axes, floor, legs, marker, ORIGIN } from '#figure/guides.ts';
import { face, label, line } from '#figure/items.ts';
import { eyeAndPlane, pictureFrame } from '#figure/solids.ts';
import { flat, space } from '#figure/view.ts';
import { between, cell, progress } from '#notebook/cell.ts';
import { bounded, stages, turn } from '#notebook/inputs.ts';
import { TRIANGLE_FOCAL as FOCAL, TRIANGLE_SIZE as SIZE, triangleSteps } from '#pipeline/articles.ts';
import { asPoint, divideByW } from '#pipeline/homogeneous.ts';
import { inOrder, trailOf, transform } from '#pipeline/matrix.ts';
import { paints } from '#pipeline/models/colors.ts';
import { triangle } from '#pipeline/models/triangle.ts';
import { at, type Vec2, type Vec3, type Vec4 } from '#pipeline/vector.ts';
import { NAMES, WINDOW } from './article.ts';

const LETTERS = ['S', 'R', 'V', 'P'];
/** The traced corner. */
const B = 1;

export const oneMatrix = cell({
  title: 'Four matrices, or one',
  inputs: {
    stage: stages('project', {
      scale: 'Scale',
      rotate: 'Rotate',
      view: 'View',
      project: 'Project',
      divide: 'Divide',
    }),
    angle: turn(30),
    viewZ: bounded(450, { min: 230, max: 600, step: 1, label: 'track bar', symbol: '\\d', tone: 'distance' }),
  },
  compute: ({ angle, viewZ, stage }) => {
    const steps = triangleSteps(angle, viewZ);
    /** For each corner: where it starts, and where it is after each matrix. */
    const trails = triangle.vertices.map((vertex) => trailOf(asPoint(vertex), steps));
    const done = Math.min(stage.index + 1, steps.length);
    const [first, ...rest] = steps;
    const soFar = inOrder(first, ...rest.slice(0, done - 1));
    const trail = at(trails, B);
    const [stepwise, atOnce] = [at(trail, done), transform(soFar, at(trail, 0))];
    return {
      steps,
      trails,
      trail,
      done,
      soFar,
      stepwise,
      atOnce,
      divided: divideByW(at(trail, steps.length)),
    };
  },
  equation: ({ stage, steps, trail, done, soFar, stepwise, atOnce }, { angle, viewZ }) => {
    const cos = drags(angle, '\\cos\\ang');
    const entries: Entry[][][] = [
      [],
      [[cos, '', drags(angle, '-\\sin\\ang')], [], [drags(angle, '\\sin\\ang'), '', cos]],
      [[], [], ['', '', '', viewZ]],
      [[], [], [], ['', '', { symbol: '1/\\f', tone: 'focal', decimals: 3 }]],
    ];
    const style = { part: 'B', decimals: 1, entries: ['', '', '', { decimals: 2 }] };
    const last = matrix(at(steps, done - 1), { name: at(LETTERS, done - 1), entries: at(entries, done - 1) });
    const whole = matrix(soFar, {
      name: done > 1 ? `S\\text{ to }${at(LETTERS, done - 1)}\\text{, in one}` : '\\text{so far, only }S',
      decimals: 1,
      entries: [
        [done > 1 ? drags(angle) : ''],
        [],
        ['', '', '', done > 2 ? drags(viewZ) : ''],
        Array<Entry>(4).fill({ decimals: 2 }),
      ],
    });
    const before = vector(at(trail, done - 1), {
      name: done > 1 ? `\\text{after }${at(LETTERS, done - 2)}` : 'B',
      decimals: 1,
    });
    const letters = product(
      ...[...LETTERS.slice(0, done).toReversed(), 'B'].map((letter) => math`${letter}`),
    );
    const named = { ...style, name: `\\text{after }${at(LETTERS, done - 1)}` };
    const divided = (clip: Vec4): Grid => vector(divideByW(clip), { part: 'B', decimals: 1 });
    const direct = equals(
      product(whole, vector(at(trail, 0), { name: 'B', decimals: 1 })),
      vector(atOnce, style),
    );
    return stage.name === 'divide'
      ? [
          thenDivide([letters, '=', vector(stepwise, named)], divided(stepwise)),
          thenDivide(direct, divided(atOnce)),
        ]
      : [equals(product(last, before), vector(stepwise, named)), direct];
  },
  figure: ({ stage, trails, stepwise, divided, angle }) => {
    const dropW = ([x, y, z]: Vec4): Vec3 => [x, y, z];
    const corners = trails.map((trail) => {
      // The turn follows its circle, where a straight blend would shrink the triangle.
      if (stage.position < 1)
        return dropW(transform(triangleSteps(angle * stage.position, 0)[1], at(trail, 1)));
      return between(stage, [...trail.slice(1).map(dropW), divideByW(at(trail, 4))]);
    });
    const onPlane = trails.map((trail) => divideByW(at(trail, 4)));
    const flatten = ([x, y]: Vec3): Vec2 => [x, y];
    const arrived = progress(stage, 2);
    const reach = 2.3 * SIZE + (4.4 - 2.3) * SIZE * arrived;
    return [
      space(
        {
          title: 'From outside',
          description: 'The triangle at the chosen stage, with the corner B traced.',
          size: [reach * 1.2, reach * 0.72],
          centre: [0, 0, 330 * arrived],
          orbit: [35 + 31 * arrived, 15],
        },
        [
          floor(-125 - 175 * arrived, [-300, -300 + 300 * arrived], [300, 300 + 500 * arrived], 100),
          axes([220, 180, 260 + 560 * arrived]),
          arrived > 0.5 && eyeAndPlane(ORIGIN, FOCAL, WINDOW, 'picture plane, $z$ = $f$'),
          stage.position > 2.5 &&
            trails.map((trail, index) =>
              line([ORIGIN, at(trail, 4)[3] > 1 ? dropW(at(trail, 4)) : at(onPlane, index)], {
                dashed: true,
                width: 1,
                color: 'w',
              }),
            ),
          stage.position > 3 &&
            line(
              trails.map((trail) => dropW(at(trail, 4))),
              { closed: true, dashed: true, color: 'guide', width: 1 },
            ),
          face(corners, paints.gold),
          legs(at(corners, B), 'B'),
          marker(
            at(corners, B),
            `$B$ ${formatPoint(stage.name === 'divide' ? divided : dropW(stepwise), 0)}`,
            { part: 'B' },
          ),
          corners.map(
            (corner, index) =>
              index !== B &&
              label(corner, `$${at(NAMES, index)}$`, { color: 'muted', side: index ? 'above' : 'below' }),
          ),
        ],
      ),
      flat(
        {
          title: 'What the eye sees',
          description: 'The finished picture of the triangle.',
          size: [660, 660],
        },
        [
          pictureFrame(WINDOW),
          face(onPlane.map(flatten), paints.gold),
          marker(flatten(divided), `$B$ ${formatPoint(flatten(divided), 1)}`, { part: 'B', side: 'above' }),
        ],
      ),
    ];
  },
  note: ({ stage }) =>
    ({
      scale: 'Scale: the model, one unit across, is blown up to the size it should have in pixels.',
      rotate: 'Rotate: the triangle turns about its own middle, which is still the origin.',
      view: 'View: the track bar pushes it away from the eye, which now sits at the origin.',
      project: 'Project: nothing moves, but each corner’s w now says how far it is, in focal lengths.',
      divide: 'Divide: each corner slides along its ray on to the picture plane.',
    })[stage.name],
  source: ['matrix#inOrder', 'matrix#multiply', 'projection#ontoPlane'],
});
