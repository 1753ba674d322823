// The notation and theme switches, and the prose that follows the notation.
import { prefer, preferences, watchPreferences } from '#notebook/preferences.ts';

export function connectSwitches(): void {
  const notations = document.querySelectorAll<HTMLButtonElement>('.notation button');
  const theme = document.querySelector('.theme');

  for (const button of notations) {
    button.addEventListener('click', () => prefer('notation', button.value === 'rows' ? 'rows' : 'columns'));
  }
  theme?.addEventListener('click', () => prefer('theme', preferences().theme === 'dark' ? 'light' : 'dark'));

  watchPreferences((chosen) => {
    for (const button of notations)
      button.setAttribute('aria-pressed', String(button.value === chosen.notation));
    theme?.setAttribute('aria-pressed', String(chosen.theme === 'dark'));
    for (const either of document.querySelectorAll<HTMLElement>(
      `[data-shown]:not([data-shown="${chosen.notation}"])`,
    )) {
      const [shown, waiting] = either.children as unknown as [HTMLElement, HTMLTemplateElement];
      [shown.innerHTML, waiting.innerHTML] = [waiting.innerHTML, shown.innerHTML];
      either.dataset['shown'] = chosen.notation;
    }
  });
}
