import { format } from '#equation/format.ts';
import { drags, equals, math, matrix, num, product, thenDivide, vector } from '#equation/terms.ts';
import type { Entry, Equation, Grid } from '#equation/terms.ts';
import { axis, marker, ORIGIN } from '#figure/guides.ts';
import { face, label, line } from '#figure/items.ts';
import { eyeAndPlane } from '#figure/solids.ts';
import { space } from '#figure/view.ts';
import { between, progress } from '#notebook/cell.ts';
import { bounded, choice, count, stages, turn } from '#notebook/inputs.ts';
import { toDegrees } from '#pipeline/angle.ts';
import { fromYDown, TRIANGLE_FOCAL, triangleSteps } from '#pipeline/articles.ts';
import { asPoint, divideByW } from '#pipeline/homogeneous.ts';
import { inOrder, trailOf, transform } from '#pipeline/matrix.ts';
import { paints } from '#pipeline/models/colors.ts';
import { triangle as model } from '#pipeline/models/triangle.ts';
import { at, scale, type Vec3, type Vec4 } from '#pipeline/vector.ts';
import { toPixel } from '#pipeline/viewport.ts';
import { program } from '#program/program.ts';
import { explainFaults, faultOf, outlines, screen, type Lens } from '#program/screen.ts';

const VIEWPORT = { width: 600, height: 600 };
const RED = [235, 35, 35] as const;
const [NAMES, LETTERS] = ['ABC', 'SRVP'];
const W = '/lessons/homogeneous-w/';

const STAGES = {
  model: { caption: 'as listed', title: 'Points and faces', path: '/lessons/points-and-faces/' },
  scale: { caption: 'after S', title: 'Combining transforms', path: '/lessons/combining-transforms/' },
  rotate: {
    caption: 'after S and R',
    title: 'Rotation matrices',
    path: '/lessons/rotation-matrices/#cycle-the-names',
  },
  view: {
    caption: 'after S, R and V',
    title: 'Homogeneous w: go up a dimension',
    path: `${W}#go-up-a-dimension`,
  },
  project: {
    caption: 'after all four matrices',
    title: 'Homogeneous w: let the matrix fill in w',
    path: `${W}#let-the-matrix-fill-in-w`,
  },
  divide: {
    caption: 'after the divide',
    title: 'Homogeneous w: many coordinates, one point',
    path: `${W}#many-coordinates-one-point`,
  },
};

export const triangle = program({
  title: 'The spinning triangle',
  inputs: {
    stage: stages('project', {
      model: 'Model',
      scale: 'Scale',
      rotate: 'Turn',
      view: 'View',
      project: 'Project',
      divide: 'Divide',
    }),
    angle: turn(0, { min: 0, label: 'angle', speed: 60 }),
    viewZ: bounded(250, { min: 0, max: 800, step: 1, label: 'track bar', symbol: '\\d', tone: 'distance' }),
    vertex: count(1, { min: 0, max: 2, label: 'vertex', symbol: '\\tone{amount}{i}' }),
    fault: choice('none', 'Fault', { none: 'None', eye: 'No cut', half: 'Half angle' }),
  },
  autoplay: ['angle'],
  compute: ({ angle, viewZ, fault, stage }) => {
    const turned = fault === 'half' ? angle / 2 : angle;
    const steps = triangleSteps(turned, viewZ);
    const M = inOrder(...steps);
    const clip = model.vertices.map((vertex) => transform(M, asPoint(vertex)));
    /** For each vertex, its coordinates at each stage. */
    const trails = model.vertices.map((vertex, index) => [
      ...trailOf(asPoint(vertex), steps),
      asPoint(divideByW(at(clip, index))),
    ]);
    const lens: Lens<Vec4> = {
      pixelOf: (vertex) => toPixel(fromYDown(divideByW(vertex)), VIEWPORT),
      depth: ([, , , w]) => w,
      careless: fault === 'eye',
    };
    const rows = clip.map((vertex, index) => ({
      name: at(NAMES, index),
      coordinates: at(at(trails, index), stage.index),
      pixel: lens.pixelOf(vertex),
      fault: faultOf(vertex, lens),
    }));
    return { turned, steps, M, clip, trails, lens, rows };
  },
  equation: ({ stage, steps, M, trails, rows, vertex }, { angle, viewZ }): Equation => {
    const cos = drags(angle, '\\cos\\ang');
    const entries: Entry[][][] = [
      [],
      [[cos, '', drags(angle, '-\\sin\\ang')], [], [drags(angle, '\\sin\\ang'), '', cos]],
      [[], [], ['', '', '', viewZ]],
      [[], [], [], ['', '', { symbol: '1/250', tone: 'focal', decimals: 3 }]],
    ];
    const factors = steps.map((step, index) =>
      matrix(step, {
        name: at(LETTERS, index),
        entries: at(entries, index),
        mark: stage.index === index + 1,
      }),
    );
    const lastRow = Array<Entry>(4).fill({ decimals: 2 });
    const whole = equals(
      product(...factors.toReversed()),
      matrix(M, { name: 'M', decimals: 1, entries: [[], [], [], lastRow] }),
    );
    const trail = at(trails, vertex);
    const point = (index: number): Grid =>
      vector(at(trail, index), {
        name: index ? `\\text{after }${at(LETTERS, index - 1)}` : '\\text{as listed}',
        part: 'vertex',
        decimals: 1,
        entries: ['', '', '', { decimals: 3 }],
      });
    if (stage.name === 'model')
      return [whole, [math`\text{vertex }${num(at(NAMES, vertex))}`, '=', point(0)]];
    if (stage.name !== 'divide') {
      return [
        whole,
        [product(math`${at(LETTERS, stage.index - 1)}`, point(stage.index - 1)), '=', point(stage.index)],
      ];
    }
    const [x, y] = at(trail, 5);
    const divided = thenDivide(
      [product(math`M`, point(0)), '=', point(4)],
      vector([x, y], { part: 'pixel', decimals: 1 }),
    );
    return [
      whole,
      [...divided, '\\xrightarrow{+300}', vector(at(rows, vertex).pixel, { part: 'pixel', decimals: 1 })],
    ];
  },
  figure: ({ stage, clip, lens, rows, trails, vertex, turned, viewZ }) => {
    const traced = at(rows, vertex);
    // The drawing has y up, so the program's y points down it.
    const place = ([x, y, z]: Vec3 | Vec4): Vec3 => [x, -y, z];
    const lands = rows.every(({ fault }) => !fault);
    const corners = trails.map((trail) => {
      const [, rotate] = triangleSteps(turned * progress(stage, 2), viewZ);
      const spun = transform(rotate, at(trail, 1));
      // The model is drawn at a quarter of its final size, where its true size would be a speck.
      const places = [scale(spun, 0.25), spun, spun, at(trail, 3), at(trail, 4), at(trail, lands ? 5 : 4)];
      return between(stage, places.map(place));
    });
    const arrived = progress(stage, 3);
    const height = 420 + 430 * arrived;
    return [
      screen(
        VIEWPORT,
        'The triangle as the program draws it.',
        outlines(model, clip, lens, { color: RED, width: 2 }),
        traced.fault ? undefined : traced.pixel,
      ),
      space(
        {
          title: stage.name === 'model' ? 'From outside, magnified' : 'From outside',
          description: 'The triangle at the chosen stage, on axes whose y points down.',
          size: [1.4 * height, height],
          centre: [0, 0, 380 * arrived],
          orbit: [30 + 32 * arrived, 15],
        },
        [
          axis('x', 'x', ORIGIN, [200, 0, 0]),
          axis('y', 'y', ORIGIN, [0, -170, 0], 'below'),
          axis('z', 'z', ORIGIN, [0, 0, 240 + 700 * arrived]),
          arrived > 0.5 &&
            eyeAndPlane(ORIGIN, TRIANGLE_FOCAL, [VIEWPORT.width / 2, VIEWPORT.height / 2], 'the window'),
          stage.position > 3.5 &&
            trails.map((trail, index) => {
              const far = at(trail, at(clip, index)[3] > 1 ? 4 : 5);
              return (
                !at(rows, index).fault && line([ORIGIN, place(far)], { dashed: true, width: 1, color: 'w' })
              );
            }),
          face(corners, paints.gold),
          corners.map((corner, index) =>
            index === vertex
              ? marker(corner, `$${at(NAMES, index)}$`, { part: 'vertex', side: 'right' })
              : label(corner, `$${at(NAMES, index)}$`, { color: 'muted', side: index ? 'below' : 'above' }),
          ),
        ],
      ),
    ];
  },
  note: ({ rows, fault, angle, turned, stage }) => {
    const faults = explainFaults(rows, fault === 'eye');
    if (faults) return faults;
    if (fault === 'half')
      return `Asked for ${format(toDegrees(angle), 0)}°, it turns ${format(toDegrees(turned), 0)}°.`;
    return stage.name === 'divide'
      ? 'After the divide every z is the same, so the picture no longer knows what is in front.'
      : 'The program multiplies the four matrices into M once a frame, and applies M to the original vertices.';
  },
  ledger: ({ stage, rows, vertex }) => {
    const { caption, ...reading } = STAGES[stage.name];
    return { reading, caption: `Each vertex ${caption}`, vertices: rows, traced: vertex };
  },
  source: [
    'articles#triangleSteps',
    'matrix#inOrder',
    'projection#ontoPlane',
    'homogeneous#divideByW',
    'clip#clipSegment',
  ],
});
