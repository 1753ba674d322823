export interface Run {
  readonly text: string;
  readonly font: keyof typeof FONTS;
  readonly size: number;
  /** How far it sits below the baseline. */
  readonly drop: number;
}

export const FONTS = {
  plain: { style: 'normal', family: 'system-ui, sans-serif' },
  letter: { style: 'italic', family: 'KaTeX_Math, serif' },
  figure: { style: 'normal', family: 'KaTeX_Main, serif' },
} as const;

/** The maths fonts are small for their size. */
const MATHS_SCALE = 1.3;

function mathsRuns(maths: string, size: number): Run[] {
  return [...maths.matchAll(/(_?)(.)/gu)].map(([, lowered, text = '']) => ({
    text,
    font: /\p{L}/u.test(text) ? 'letter' : 'figure',
    size: lowered || text === '′' ? Math.max(12, size * 0.9) : size * MATHS_SCALE,
    drop: size * (lowered ? 0.25 : text === '′' ? -0.5 : 0),
  }));
}

/** Splits a label into stretches of one font. */
export function runsOf(label: string, size: number): Run[] {
  return label
    .split('$')
    .flatMap((text, index): Run[] =>
      index % 2 ? mathsRuns(text, size) : [{ text, font: 'plain', size, drop: 0 }],
    )
    .filter(({ text }) => text !== '');
}

/** An estimate, so that the page's resting picture and the canvas lay labels out alike. */
export function widthOf(runs: readonly Run[]): number {
  return runs.reduce((width, { text, size }) => {
    const narrow = text.match(/[ .,:'′()|iljtfr]/g)?.length ?? 0;
    return width + size * (0.34 * narrow + 0.62 * (text.length - narrow));
  }, 0);
}

export function fontOf({ font, size }: Pick<Run, 'font' | 'size'>): string {
  return `${FONTS[font].style} ${size}px ${FONTS[font].family}`;
}
