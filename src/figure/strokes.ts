// Turns a line into strokes: cut to the camera's limits, broken where faces hide it, with its arrowhead.
import { add, at, length, mix, normalize, scale, type Vec3 } from '#pipeline/vector.ts';
import type { Camera } from './camera.ts';
import type { Line } from './items.ts';
import { stretchesOf, stretchInside, type Region, type Stretch } from './occlusion.ts';
import type { Fill, Stroke } from './shapes.ts';

const FAINT = 0.3;

function screenOffset([ax, ay]: Vec3, [bx, by]: Vec3): Vec3 {
  return [bx - ax, by - ay, 0];
}

/** Adds stretches of a segment to the paths, carrying on the last path where they join it. */
function extend(paths: Vec3[][], a: Vec3, b: Vec3, stretches: readonly Stretch[]): void {
  for (const [from, to] of stretches) {
    const [start, end] = [mix(a, b, from), mix(a, b, to)];
    if (to - from < 1 && length(screenOffset(start, end)) < 0.5) continue;
    const path = paths.at(-1);
    if (path && length(screenOffset(at(path, path.length - 1), start)) < 0.5) path.push(end);
    else paths.push([start, end]);
  }
}

/** Shortens a path to make room for an arrowhead, and returns the head's corners. */
function tipWithHead(path: Vec3[], width: number): Vec3[] {
  const tip = at(path, path.length - 1);
  const size = 5 + 2.2 * width;
  while (path.length > 1 && length(screenOffset(at(path, path.length - 1), tip)) < size) path.pop();
  const shaft = screenOffset(tip, at(path, path.length - 1));
  if (length(shaft) < 1) return [];
  const back = scale(normalize(shaft), Math.min(size, length(shaft)));
  const base = add(tip, back);
  const wing: Vec3 = [-back[1] * 0.4, back[0] * 0.4, 0];
  path.push(base);
  return [tip, add(base, wing), add(base, scale(wing, -1))];
}

export function strokesOf(line: Line, camera: Camera, shadows: readonly Region[]): (Stroke | Fill)[] {
  const { color = 'ink', width = 1.5, alpha = 1, dashed = false, behind = 'faint' } = line;
  const points = line.points.map(camera.face);
  if (line.closed) points.push(...points.slice(0, 1));
  const [seen, hidden]: [Vec3[][], Vec3[][]] = [[], []];
  let tipped: Vec3[] | undefined;

  for (let index = 1; index < points.length; index++) {
    const [from, to] = [at(points, index - 1), at(points, index)];
    const kept = stretchInside(from, to, camera.limits);
    if (!kept) continue;
    const [a, b] = [camera.toScreen(mix(from, to, kept[0])), camera.toScreen(mix(from, to, kept[1]))];
    const stretches = stretchesOf(a, b, behind === 'shown' ? [] : shadows);
    extend(seen, a, b, stretches.seen);
    if (behind === 'faint') extend(hidden, a, b, stretches.hidden);
    tipped = (stretches.seen.at(-1)?.[1] === 1 ? seen : hidden).at(-1);
  }

  const shapesOf = (paths: Vec3[][], alpha: number): (Stroke | Fill)[] =>
    paths.flatMap((points) => {
      const head = line.arrow && points === tipped ? tipWithHead(points, width) : [];
      const stroke: Stroke = { kind: 'stroke', points, color, alpha, width, dashed };
      return head.length > 0 ? [stroke, { kind: 'fill', points: head, color, alpha }] : [stroke];
    });
  return [...shapesOf(hidden, alpha * FAINT), ...shapesOf(seen, alpha)];
}
