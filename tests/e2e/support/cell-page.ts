import { defaultsOf } from '#notebook/values.ts';
import { Picture } from './picture.ts';

/** A cell in a page, used as a reader would use it. */
export class CellPage {
  constructor(page, { id, cell }) {
    Object.assign(this, { page, id, cell, root: page.locator(`[data-cell="${id}"]`) });
  }

  async ready() {
    await this.root.locator('.bar:enabled').waitFor();
    await this.root.evaluate((root) => root.scrollIntoView({ block: 'start', behavior: 'instant' }));
    await this.root.and(this.page.locator('[data-ready]')).waitFor();
    return this;
  }

  slider(name) {
    return this.root.locator(`input[type=range][name="${name}"]`);
  }

  field(name) {
    return this.root.locator(`.slider:has([name="${name}"]) input[type=text]`);
  }

  button(name) {
    return this.root.getByRole('button', { name, exact: true });
  }

  /** Moves sliders, which snap to their steps, and picks options. */
  async set(inputs) {
    for (const [name, value] of Object.entries(inputs)) {
      if (typeof value === 'string')
        await this.root.locator(`[name="${this.id}.${name}"][value="${value}"]`).dispatchEvent('click');
      else await this.slider(name).fill(String(value));
    }
  }

  /** Every input as the controls show it. */
  values() {
    return this.root.evaluate((root, id) => {
      const sliders = [...root.querySelectorAll('.slider')].map((slider) => [
        slider.querySelector('[type=range]').name,
        Number(slider.querySelector('[type=text]').value),
      ]);
      const options = [...root.querySelectorAll(':checked')].map(({ name, value }) => [
        name.slice(id.length + 1),
        value,
      ]);
      return Object.fromEntries([...sliders, ...options]);
    }, this.id);
  }

  /** The numbers on show in the equation, term by term, and a matrix column by column: all of them, or those of one part. "÷0" is NaN. */
  async numbers(part) {
    const within = part ? `:is([data-part="${part}"], [data-part^="${part}."])` : '';
    const texts = await this.root.locator(`.equation .katex-html ${within} .figures`).allTextContents();
    return texts.map((text) => Number(text.replace('−', '-')));
  }

  note() {
    return this.root.locator('.note');
  }

  /** A hash of each canvas, the labels drawn on them, and the equation's text. */
  snapshot() {
    return this.root.evaluate((root) => {
      const canvases = [...root.querySelectorAll('canvas')];
      const hash = (canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).reduce(
          (sum, pixel) => (Math.imul(sum, 16777619) ^ pixel ^ (sum >>> 15)) | 0,
          1,
        );
      };
      return {
        figure: canvases.map(hash),
        labels: canvases.map(({ text }) => text).join(' '),
        equation: [...root.querySelectorAll('.equation .katex-html')]
          .map(({ textContent }) => textContent)
          .join(' '),
      };
    });
  }

  /** What one of the canvases shows now. Only the view's framing is taken from the cell's definition. */
  async picture(index = 0) {
    const values = { ...defaultsOf(this.cell.inputs), ...(await this.values()) };
    return Picture.of(this.root.locator('canvas').nth(index), this.cell.evaluate(values).views[index]);
  }

  /** Drags an element by some pixels with the mouse. */
  async drag(target, [right, down]) {
    await target.hover();
    const { x, y, width, height } = await target.boundingBox();
    await this.page.mouse.down();
    await this.page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
    await this.page.mouse.up();
    await this.page.mouse.move(0, 0);
  }
}
