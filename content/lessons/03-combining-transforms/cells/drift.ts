import { format } from '#equation/format.ts';
import { math, num, type Num } from '#equation/terms.ts';
import { axes, marker } from '#figure/guides.ts';
import { line } from '#figure/items.ts';
import { flat, type View } from '#figure/view.ts';
import { cell } from '#notebook/cell.ts';
import { count } from '#notebook/inputs.ts';
import { toRadians } from '#pipeline/angle.ts';
import { accumulate, rounded } from '#pipeline/drift.ts';
import { transform } from '#pipeline/matrix.ts';
import { rotation2D } from '#pipeline/rotation.ts';
import { length, subtract, type Vec2 } from '#pipeline/vector.ts';
import { eave, outline, wall, type Move } from './drawing.ts';

/** The turn in one frame. */
const STEP = toRadians(1);

export const drift = cell({
  title: 'Rounding, kept and not kept',
  inputs: {
    frames: count(360, {
      min: 0,
      max: 720,
      label: 'frames',
      symbol: '\\tone{angle}{n}',
      tone: 'angle',
      speed: 60,
    }),
    places: count(2, { min: 1, max: 5, label: 'places', symbol: '\\tone{amount}{k}' }),
  },
  compute: ({ frames, places }) => {
    const [step, whole] = [rotation2D(STEP), rotation2D(frames * STEP)];
    const exact = (corner: Vec2): Vec2 => transform(whole, corner);
    const fresh = (corner: Vec2): Vec2 => rounded(exact(corner), places);
    const reused = (corner: Vec2): Vec2 => accumulate(step, corner, frames, places);
    const errorOf = (way: typeof exact): number => length(subtract(way(eave), exact(eave)));
    return { exact, fresh, reused, reusedError: errorOf(reused), freshError: errorOf(fresh) };
  },
  equation: ({ reusedError, freshError }, { frames, places }) => {
    const error = (value: number, part: string): Num => num(value, { decimals: 5, part });
    return [
      [
        math`${frames}\text{ turns of }1\degree\text{:}`,
        math`\text{ off by }${{ ...error(reusedError, 'reused'), tone: 'wrong' }}`,
      ],
      [
        math`\text{one turn of }${{ ...frames, degrees: true }}\text{:}`,
        math`\text{ off by }${error(freshError, 'fresh')}`,
      ],
      [math`\text{decimal places kept: }${places}`],
    ];
  },
  figure: ({ exact, fresh, reused }) => {
    const view = (title: string, description: string, part: string, move: Move): View =>
      flat({ title, description, size: [3, 2.8], centre: [0.05, 0.05] }, [
        axes([1.3, 1.22], [-1.25, -1.2]),
        wall(move),
        part === 'reused' && [outline(exact, 'muted'), line([exact(eave), move(eave)], { color: 'wrong' })],
        marker(move(eave), '$p′$', { part, color: part === 'fresh' ? 'ink' : 'wrong' }),
      ]);
    return [
      view('From the last frame', 'The house, out of its dashed outline.', 'reused', reused),
      view('From the originals', 'The house, in its proper shape.', 'fresh', fresh),
    ];
  },
  note: ({ places }) =>
    `One rounding moves a coordinate by ${format(0.5 / 10 ** places, places + 1)} at most. The dashed outline is the exact answer.`,
  source: ['drift#accumulate', 'drift#rounded'],
});
