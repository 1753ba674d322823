// Runs in a lesson's page: a cell's equation brought up to date, through layout, by the site and by KaTeX.
import katex from 'katex';
import { EquationDisplay } from '#equation/display.ts';
import { MACROS } from '#equation/tex.ts';
import { textOf, typeset } from '#equation/typeset.ts';
import { loadCell } from '#notebook/library.ts';
import { defaultsOf, dialsOf, snap } from '#notebook/values.ts';
import { race } from './race.ts';

const CALLS = 20;
const FORM = { notation: 'columns', symbols: false };

/** The same equation as an author would give it to KaTeX: numbers written in, and colour only where there is some. */
function plainTex(equation) {
  const piece = ({ tex, slots }) =>
    tex.replace(/\\htmlData\{slot=(\d+)[^}]*\}\{\\text\{@\d+@\}\}/g, (_, index) => {
      const text = textOf(slots[index], true).replace('−', '-');
      return slots[index].tone ? `\\tone{${slots[index].tone}}{${text}}` : `{${text}}`;
    });
  return typeset(equation, FORM).map((line) => `\\displaystyle ${line.map(piece).join(' ')}`);
}

export async function measure({ folder, id }) {
  const cell = await loadCell(folder, id);
  const root = document.getElementById(id);
  const [name, dial] = [...dialsOf(cell.inputs)][0];
  const values = Array.from({ length: CALLS }, (_, call) =>
    snap(dial, dial.min + ((call + 0.5) / CALLS) * (dial.max - dial.min)),
  );
  const equations = values.map(
    (value) => cell.evaluate({ ...defaultsOf(cell.inputs), [name]: value }).equation,
  );
  const sources = equations.map(plainTex);

  const slider = root.querySelector(`[name="${name}"]`);
  const { scrub } = await race({
    async scrub(call) {
      slider.value = values[call];
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      // Svelte updates the page in a microtask.
      await Promise.resolve();
      return root.offsetHeight;
    },
  });

  const place = () =>
    root
      .querySelector('.equation')
      .appendChild(Object.assign(document.createElement('div'), { className: 'lines' }));
  const [ourHost, theirHost] = [place(), place()];
  const display = new EquationDisplay(
    ourHost,
    JSON.parse(document.getElementById(`${id}-plates`).textContent),
  );
  const theirLines = sources[0].map(() =>
    theirHost.appendChild(Object.assign(document.createElement('div'), { className: 'line' })),
  );
  const times = await race(
    {
      ours(call) {
        display.show(typeset(equations[call], FORM));
        return ourHost.offsetHeight;
      },
      peer(call) {
        sources[call].forEach((tex, line) =>
          katex.render(tex, theirLines[line], { macros: MACROS, trust: true, strict: 'ignore' }),
        );
        return theirHost.offsetHeight;
      },
    },
    { rounds: 21 },
  );
  return { ...times, scrub };
}
