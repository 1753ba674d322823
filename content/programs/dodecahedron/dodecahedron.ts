import { format } from '#equation/format.ts';
import { drags, figures, math, num, vector, worked, type Equation, type Num } from '#equation/terms.ts';
import { axis, ORIGIN, rectangle, X, Y, Z } from '#figure/guides.ts';
import { polygon } from '#figure/items.ts';
import { space } from '#figure/view.ts';
import { progress } from '#notebook/cell.ts';
import { bounded, choice, count, stages, turn, type Dial } from '#notebook/inputs.ts';
import { toDegrees } from '#pipeline/angle.ts';
import { transform } from '#pipeline/matrix.ts';
import { cornersOf, mapVertices } from '#pipeline/mesh.ts';
import { dodecahedron as dodecahedronMesh } from '#pipeline/models/dodecahedron.ts';
import { blendAsPinhole, projectBlended, projectParallel } from '#pipeline/pinhole.ts';
import { rotationXYZ } from '#pipeline/rotation.ts';
import { backToFront, meanZ } from '#pipeline/sort.ts';
import { at, length, scale, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { toPixel } from '#pipeline/viewport.ts';
import { program } from '#program/program.ts';
import { outlines, paintings, screen, type Drawing, type Lens } from '#program/screen.ts';
import {
  captionOf,
  faceWith,
  NOTES,
  outside,
  PROJECT,
  READING,
  SORT,
  STAGES,
  turnedTo,
  turnLine,
} from '../turning.ts';

const VIEWPORT = { width: 800, height: 800 };
const MIDDLE = VIEWPORT.width / 2;
const TICK_SECONDS = 0.016;
/** The article's guard skips vertices with z below -2.9, and none is. This one is moved in until it fires. */
const GUARD = -1.55;
const model = dodecahedronMesh();

function about(name: string, radiansPerTick: number): Dial {
  const speed = toDegrees(radiansPerTick) / TICK_SECONDS;
  return turn(0, {
    min: 0,
    label: 'turn',
    spoken: `turn about ${name}`,
    symbol: `\\tone{angle}{\\theta_${name}}`,
    speed,
  });
}

export const dodecahedron = program({
  title: 'The tumbling dodecahedron',
  inputs: {
    stage: stages('project', STAGES),
    angleX: about('x', 0.02),
    angleY: about('y', 0.015),
    angleZ: about('z', 0.01),
    zoom: bounded(150, {
      min: 25,
      max: 1000,
      step: 1,
      label: 'zoom',
      symbol: '\\tone{focal}{m}',
      tone: 'focal',
      when: { choice: 'mode', is: 'orthographic', value: 200, min: 50 },
    }),
    k: bounded(0.3, {
      min: 0,
      max: 1,
      label: 'blend',
      symbol: '\\tone{distance}{k}',
      tone: 'distance',
      when: { choice: 'mode', is: 'orthographic', idle: true },
    }),
    vertex: count(1, { min: 0, max: 19, label: 'vertex', symbol: '\\tone{amount}{i}' }),
    mode: choice('perspective', 'Program', { perspective: 'First', orthographic: 'Second' }),
    style: choice('outline', 'Faces', { outline: 'Outline', filled: 'Filled' }),
    fault: choice('none', 'Fault', {
      none: 'None',
      sort: 'Mixed-up z',
      guard: 'Skipped vertex',
      name: '“Isometric”',
    }),
  },
  autoplay: ['angleX', 'angleY'],
  shortcuts: [
    { key: '+', label: 'Zoom in', input: 'zoom', by: 25 },
    { key: '-', label: 'Zoom out', input: 'zoom', by: -25 },
  ],
  compute: ({ angleX, angleY, angleZ, zoom, k, mode, fault, stage }) => {
    const angles: Vec3 = [angleX, angleY, angleZ];
    const { vertices } = turnedTo(PROJECT, model, angles);
    const first = mode === 'perspective';
    const flatten = (vertex: Vec3): Vec2 =>
      first ? projectBlended(vertex, zoom, k) : projectParallel(vertex, zoom);
    // The eye is at least 4 from the middle, so no vertex can reach it.
    const lens: Lens<Vec3> = { pixelOf: (vertex) => toPixel(flatten(vertex), VIEWPORT), depth: () => 1 };
    // +z points away from the eye in the first program, and toward it in the second.
    const ascending = first === (fault === 'sort');
    const faces = model.faces.map((face) => cornersOf(face, vertices));
    const order = backToFront(faces, (corners) => (ascending ? -meanZ(corners) : meanZ(corners)));
    const skipped = (vertex: Vec3): boolean => fault === 'guard' && vertex[2] < GUARD;
    const shown = turnedTo(stage.index, model, angles).vertices;
    const rows = vertices.map((vertex, index) => ({
      name: String(index),
      coordinates: at(shown, index),
      pixel: lens.pixelOf(vertex),
      fault: skipped(vertex) ? 'skipped' : undefined,
    }));
    const ownAxes = [X, Y, Z].map((unit) => transform(rotationXYZ(...angles), unit));
    const lengths = ownAxes.map((unit) => length(projectParallel(unit, 1)));
    const kept = vertices.filter((vertex) => !skipped(vertex));
    return { angles, vertices, kept, first, flatten, lens, ascending, faces, order, rows, ownAxes, lengths };
  },
  equation: ({ stage, angles, vertex, vertices, flatten, first, rows, faces }, sliders): Equation => {
    const [x, y, z] = at(vertices, vertex);
    if (stage.name === 'model') {
      return [
        [
          math`\text{vertex }${sliders.vertex}`,
          '=',
          vector(at(model.vertices, vertex), { part: 'vertex', decimals: 3 }),
        ],
      ];
    }
    if (stage.index < PROJECT) {
      const before = at(turnedTo(stage.index - 1, model, angles).vertices, vertex);
      return [turnLine(stage, before, angles, [sliders.angleX, sliders.angleY, sliders.angleZ])];
    }
    if (stage.name === 'project') {
      const s = num(flatten([1, 0, z])[0], { symbol: 's', part: 'pixel' });
      const { zoom, k, angleX, angleY } = sliders;
      const [across, up] = [
        num(x, { ...drags(angleY, '\\x'), tone: 'x' }),
        num(y, { ...drags(angleX, '\\y'), tone: 'y' }),
      ];
      const pixel = (index: number): Num =>
        num(at(at(rows, vertex).pixel, index), { tone: index ? 'y' : 'x', part: 'pixel' });
      const shrink = math`\frac{${zoom}}{1 + ${k}\,(${num(z, { symbol: '\\z', tone: 'z' })} + 3)}`;
      return [
        [math`s`, '=', ...(first ? worked(shrink, s) : [math`\tone{focal}{m}`, '=', figures(zoom)])],
        [math`\text{pixel }\x`, '=', ...worked(math`${String(MIDDLE)} + ${across} \cdot ${s}`, pixel(0))],
        [math`\text{pixel }\y`, '=', ...worked(math`${String(MIDDLE)} - ${up} \cdot ${s}`, pixel(1))],
      ];
    }
    const index = faceWith(vertex, model);
    const corners = at(faces, index);
    const depths = corners.map(([, , depth]) => num(depth, { tone: 'z' }));
    const sum = math`\frac{${at(depths, 0)} + ${at(depths, 1)} + ${at(depths, 2)} + ${at(depths, 3)} + ${at(depths, 4)}}{5}`;
    const result = num(meanZ(corners), { part: 'face', decimals: 3, from: depths });
    return [[math`\text{mean }\z\text{ of face }${num(index, { decimals: 0 })}`, '=', sum, '=', result]];
  },
  figure: ({
    stage,
    angles,
    vertex,
    vertices,
    kept,
    lens,
    order,
    style,
    fault,
    first,
    rows,
    zoom,
    k,
    ownAxes,
  }) => {
    const solid = style === 'filled' && fault !== 'guard';
    const picture = solid ? paintings(model, vertices, lens, order) : outlines(model, kept, lens, {});
    const drawing: Drawing = (place) => [
      picture(place),
      fault === 'name' &&
        (['x', 'y', 'z'] as const).map((name, index) =>
          axis(name, name, place(lens.pixelOf(ORIGIN)), place(lens.pixelOf(scale(at(ownAxes, index), 1.9)))),
        ),
    ];
    // The drawing's z points away from the eye, so the second program's points back along it.
    const place = ([x, y, z]: Vec3): Vec3 => [x, y, first ? z : -z];
    const { distance } = blendAsPinhole(zoom, first ? k : 0);
    // On the plane z = -3, one unit is `zoom` pixels whatever the blend.
    const onPlane = ([x, y]: Vec2): Vec3 => [(x - MIDDLE) / zoom, (MIDDLE - y) / zoom, -3];
    const back = progress(stage, PROJECT) - progress(stage, SORT);
    const frame = rectangle([-1.8, -1.8], [1.8, 1.8]).map((corner): Vec3 => [...corner, -2.99]);
    const height = 5.4 + 1.4 * back;
    return [
      screen(VIEWPORT, 'The dodecahedron as the program draws it.', drawing, at(rows, vertex).pixel),
      space(
        {
          title: 'From outside',
          description: 'The dodecahedron at the chosen stage, on the program’s axes.',
          size: [1.35 * height, height],
          centre: [0, 0, -1.9 * back],
          orbit: [30 + 28 * back, 18],
        },
        outside({
          stage,
          mesh: mapVertices(turnedTo(stage.position, model, angles), place),
          traced: vertex,
          place,
          radius: Math.sqrt(3),
          land: (point) => onPlane(lens.pixelOf(place(point))),
          eye: Number.isFinite(distance) ? [0, 0, -distance] : undefined,
          plane: [
            polygon(frame, { fill: 'focal', alpha: 0.1, outline: { color: 'focal', width: 1 } }),
            outlines(model, vertices, lens, { width: 0.75 })(onPlane),
          ],
        }),
      ),
    ];
  },
  note: ({ stage, fault, first, style, kept, vertices, lengths, zoom, k }) => {
    if (fault === 'guard') {
      return kept.length < vertices.length
        ? `Only ${kept.length} points are left in the list, so later indices name the wrong ones.`
        : 'No vertex is skipped at this angle. Turn the solid until one comes close.';
    }
    if (fault === 'name')
      return `With parallel rays the three axes are ${lengths.map((each) => format(each)).join(', ')} long. Isometric means all equal.`;
    if (fault === 'sort') {
      return `Sorted for a z that points the other way${style === 'filled' ? ': you see the far side, from within.' : '. Fill the faces to see it.'}`;
    }
    const ofStage = NOTES[stage.name];
    if (ofStage) return ofStage;
    if (!first) return 'The second program: parallel rays, with +z toward the eye.';
    const { focal, distance } = blendAsPinhole(zoom, k);
    return k === 0
      ? 'The first program, with its eye infinitely far away: the rays are parallel.'
      : `The first program: plain perspective, with a focal length of ${format(focal, 0)} and the eye ${format(distance)} away.`;
  },
  ledger: ({ stage, rows, vertex, order, faces, ascending }) => ({
    reading:
      stage.name === 'project'
        ? {
            title: 'The perspective divide: an eye that backs away',
            path: '/lessons/perspective-divide/#an-eye-that-backs-away',
          }
        : READING[stage.name],
    caption: captionOf(stage),
    vertices: rows,
    traced: vertex,
    order: {
      caption: `Draw order, by ${ascending ? 'rising' : 'falling'} mean z`,
      faces: order.map((index) => ({
        index,
        color: at(model.faces, index).color,
        key: meanZ(at(faces, index)),
      })),
    },
  }),
  source: [
    'rotation#rotationXYZ',
    'pinhole#projectBlended',
    'pinhole#projectParallel',
    'sort#meanZ',
    'sort#backToFront',
  ],
});
