import { format } from '#equation/format.ts';
import { drags, math, num, vector, worked, type Equation } from '#equation/terms.ts';
import { rectangle } from '#figure/guides.ts';
import { polygon } from '#figure/items.ts';
import { space } from '#figure/view.ts';
import { progress } from '#notebook/cell.ts';
import { bounded, choice, count, stages, turn, type Dial } from '#notebook/inputs.ts';
import { toDegrees } from '#pipeline/angle.ts';
import { fromYDown } from '#pipeline/articles.ts';
import { inOrder, transform } from '#pipeline/matrix.ts';
import { cornersOf, mapVertices, transformMesh } from '#pipeline/mesh.ts';
import { cube as cubeMesh } from '#pipeline/models/cube.ts';
import { fieldOfView, project, projectParallel } from '#pipeline/pinhole.ts';
import { rotationX, rotationZ } from '#pipeline/rotation.ts';
import { backToFront, isometricKey, meanZ } from '#pipeline/sort.ts';
import { at, mean, scale, type Vec2, type Vec3 } from '#pipeline/vector.ts';
import { toPixel } from '#pipeline/viewport.ts';
import { program } from '#program/program.ts';
import { explainFaults, faultOf, outlines, paintings, screen, type Lens } from '#program/screen.ts';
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

const VIEWPORT = { width: 800, height: 600 };
/** Looks along (1, 1, -1), with z up the screen. */
const isometricFromWorld = inOrder(rotationZ(Math.PI / 4), rotationX(Math.acos(-1 / Math.sqrt(3))));

const about = (name: string): Dial =>
  turn(0, { min: 0, label: 'turn', symbol: `\\tone{angle}{\\theta_${name}}`, spoken: `turn about ${name}` });
const offset = (name: 'x' | 'y'): Dial =>
  bounded(0, {
    min: -800,
    max: 800,
    step: 1,
    label: 'offset',
    spoken: `offset in ${name}`,
    symbol: `\\tone{${name}}{o_${name}}`,
    tone: name,
  });

export const cube = program({
  title: 'The turning cube',
  inputs: {
    stage: stages('project', STAGES),
    angleX: about('x'),
    angleY: about('y'),
    angleZ: about('z'),
    d: bounded(1, { min: 0.1, max: 10, step: 0.05, label: 'size', symbol: '\\tone{amount}{d}' }),
    vertex: count(0, { min: 0, max: 7, label: 'vertex', symbol: '\\tone{amount}{i}' }),
    focal: bounded(256, { min: 10, max: 2400, step: 1, label: 'focal', symbol: '\\f', tone: 'focal' }),
    distance: bounded(4, {
      min: 0,
      max: 40,
      step: 0.05,
      label: 'distance',
      symbol: '\\tone{distance}{D}',
      tone: 'distance',
      when: { choice: 'camera', is: 'isometric', min: 1 },
    }),
    offsetX: offset('x'),
    offsetY: offset('y'),
    style: choice('solid', 'Faces', { solid: 'Solid', outline: 'Outline' }),
    camera: choice('perspective', 'Camera', { perspective: 'Perspective', isometric: 'Isometric' }),
    fault: choice('none', 'Fault', { none: 'None', eye: 'No cut', key: 'Trust the key' }),
  },
  autoplay: ['angleX', 'angleY', 'angleZ'],
  compute: ({ d, angleX, angleY, angleZ, focal, distance, offsetX, offsetY, camera, fault, stage }) => {
    const angles: Vec3 = [angleX, angleY, angleZ];
    const model = cubeMesh(d);
    const turned = turnedTo(PROJECT, model, angles);
    const isometric = camera === 'isometric';
    const { vertices } = isometric ? transformMesh(isometricFromWorld, turned) : turned;
    const flatten = (vertex: Vec3): Vec2 =>
      isometric ? projectParallel(vertex, focal / distance) : project(vertex, focal, distance);
    const lens: Lens<Vec3> = {
      pixelOf: (vertex) => toPixel(fromYDown(flatten(vertex)), VIEWPORT, [offsetX, offsetY]),
      depth: ([, , z]) => (isometric ? 1 : distance + z),
      careless: fault === 'eye',
    };
    const key = isometric || fault === 'key' ? isometricKey : meanZ;
    const faces = model.faces.map((face) => cornersOf(face, turned.vertices));
    const order = backToFront(faces, key);
    // The isometric key is a rule of thumb, and now and then puts a far face last. Left out, it can do no harm.
    const facesAway = (index: number): boolean => meanZ(cornersOf(at(model.faces, index), vertices)) > 0;
    const painted = isometric && fault !== 'key' ? order.filter((index) => !facesAway(index)) : order;
    const shown = turnedTo(stage.index, model, angles).vertices;
    const rows = vertices.map((vertex, index) => ({
      name: String(index),
      coordinates: at(shown, index),
      pixel: lens.pixelOf(vertex),
      fault: faultOf(vertex, lens),
    }));
    const view = toDegrees(fieldOfView(VIEWPORT.height, focal));
    return { angles, model, isometric, vertices, flatten, lens, key, faces, order, painted, rows, view };
  },
  equation: (
    { stage, model, angles, vertex, vertices, flatten, rows, isometric, faces, key },
    sliders,
  ): Equation => {
    const [x, y, z] = at(vertices, vertex);
    if (stage.name === 'model') {
      const listed = at(model.vertices, vertex);
      const signs = vector(scale(listed, 1 / Math.abs(listed[0])), { decimals: 0 });
      return [
        [
          math`\text{vertex }${sliders.vertex}`,
          '=',
          sliders.d,
          '\\cdot',
          signs,
          '=',
          vector(listed, { part: 'vertex' }),
        ],
      ];
    }
    if (stage.index < PROJECT) {
      const before = at(turnedTo(stage.index - 1, model, angles).vertices, vertex);
      return [turnLine(stage, before, angles, [sliders.angleX, sliders.angleY, sliders.angleZ])];
    }
    if (stage.name === 'project') {
      const s = num(flatten([1, 0, z])[0], { symbol: 's', part: 'pixel' });
      const depth = isometric
        ? math`\frac{${sliders.focal}}{${sliders.distance}}`
        : math`\frac{${sliders.focal}}{${sliders.distance} + ${num(z, { symbol: '\\z', tone: 'z' })}}`;
      const pixel = (name: 'x' | 'y', value: number, middle: number, index: number): Equation[number] => [
        math`\text{pixel }\tone{${name}}{${name}}`,
        '=',
        ...worked(
          math`${num(value, { ...drags(index ? sliders.angleX : sliders.angleY, `\\${name}`), tone: name })} \cdot ${s} + ${String(middle)} + ${index ? sliders.offsetY : sliders.offsetX}`,
          num(at(at(rows, vertex).pixel, index), { tone: name, part: 'pixel' }),
        ),
      ];
      return [
        [math`s`, '=', ...worked(depth, s)],
        pixel('x', x, VIEWPORT.width / 2, 0),
        pixel('y', y, VIEWPORT.height / 2, 1),
      ];
    }
    const index = faceWith(vertex, model);
    const corners = at(faces, index);
    const result = num(key(corners), { part: 'face', decimals: 3 });
    const [midX, midY, midZ] = (['x', 'y', 'z'] as const).map((tone, axis) =>
      num(at(mean(corners), axis), { symbol: `\\${tone}`, tone }),
    );
    const depths = corners.map(([, , depth], corner) =>
      num(depth, { symbol: `\\z_${corner + 1}`, tone: 'z' }),
    );
    const formula =
      key === meanZ
        ? math`\frac{${at(depths, 0)} + ${at(depths, 1)} + ${at(depths, 2)} + ${at(depths, 3)}}{4}`
        : math`${midX ?? ''} + ${midY ?? ''} - 2 \cdot ${midZ ?? ''}`;
    return [[math`\text{key of face }${num(index, { decimals: 0 })}`, '=', ...worked(formula, result)]];
  },
  figure: ({
    stage,
    model,
    angles,
    vertex,
    vertices,
    lens,
    painted,
    style,
    isometric,
    rows,
    d,
    focal,
    distance,
    offsetX,
    offsetY,
  }) => {
    const drawing =
      style === 'solid' ? paintings(model, vertices, lens, painted) : outlines(model, vertices, lens, {});
    const traced = at(rows, vertex);
    // The drawing has y up, so the program's y points down it. Under the isometric camera, the eye looks along its z.
    const place = (point: Vec3): Vec3 => {
      const [x, y, z] = isometric ? transform(isometricFromWorld, point) : point;
      return [x, -y, z];
    };
    const unplace = ([x, y, z]: Vec3): Vec3 => [x, -y, z];
    const radius = d * Math.sqrt(3);
    const away = isometric ? 2 * radius : distance;
    const ahead = isometric ? 0 : Math.max(0.4 * distance, 0.3 * d);
    const perPixel = (isometric ? distance : ahead) / focal;
    const onPlane = ([x, y]: Vec2): Vec3 => [
      (x - VIEWPORT.width / 2 - offsetX) * perPixel,
      (VIEWPORT.height / 2 + offsetY - y) * perPixel,
      ahead - away,
    ];
    const frame = rectangle([-0.9, -0.9], [0.9, 0.9]).map(([x, y]): Vec3 => [
      x * radius,
      y * radius,
      ahead - away + 0.01 * d,
    ]);
    const back = progress(stage, PROJECT) - progress(stage, SORT);
    const height = Math.max(3.3 * radius, back * (0.85 * away + 1.7 * radius));
    return [
      screen(VIEWPORT, 'The cube as the program draws it.', drawing, traced.fault ? undefined : traced.pixel),
      space(
        {
          title: 'From outside',
          description: 'The cube at the chosen stage, on axes whose y points down.',
          size: [1.1 * height, height],
          centre: [0, 0, (-back * (away - radius)) / 2],
          orbit: [30 + 28 * back, 18],
        },
        outside({
          stage,
          mesh: mapVertices(turnedTo(stage.position, model, angles), place),
          traced: vertex,
          place,
          radius,
          land: (point) =>
            faultOf(unplace(point), lens) ? undefined : onPlane(lens.pixelOf(unplace(point))),
          eye: isometric ? undefined : [0, 0, -distance],
          plane: [
            polygon(frame, { fill: 'focal', alpha: 0.1, outline: { color: 'focal', width: 1 } }),
            outlines(model, vertices, lens, { width: 1 })(onPlane),
          ],
        }),
      ),
    ];
  },
  note: ({ stage, rows, fault, isometric, style, view, focal }) => {
    const faults = explainFaults(rows, fault === 'eye');
    if (faults) return faults;
    if (fault === 'key' && style === 'solid') {
      return isometric
        ? 'All six faces are painted in the order of x + y − 2z. At some angles a far face lands on top.'
        : 'Sorted by x + y − 2z, which belongs to another camera: far faces land on top.';
    }
    const ofStage = NOTES[stage.name];
    if (ofStage) return ofStage;
    return isometric
      ? 'Parallel rays along (1, 1, −1), with z up the screen. Faces are sorted by x + y − 2z.'
      : `The article’s “fov” is ${format(focal, 0)}, a focal length in pixels. The field of view is ${format(view, 0)}°, top to bottom.`;
  },
  ledger: ({ stage, rows, vertex, order, model, faces, key }) => ({
    reading: READING[stage.name],
    caption: captionOf(stage),
    vertices: rows,
    traced: vertex,
    order: {
      caption: `Draw order, by ${key === meanZ ? 'mean z' : 'x + y − 2z'}`,
      faces: order.map((index) => ({
        index,
        color: at(model.faces, index).color,
        key: key(at(faces, index)),
      })),
    },
  }),
  source: [
    'rotation#rotationXYZ',
    'pinhole#project',
    'viewport#toPixel',
    'sort#backToFront',
    'sort#isometricKey',
  ],
});
