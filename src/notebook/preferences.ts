// The reader's site-wide choices. The page's root element holds them, and storage carries them between pages.
import type { Notation } from '#equation/typeset.ts';

export interface Preferences {
  readonly notation: Notation;
  readonly theme: 'light' | 'dark';
}

export const STORAGE_PREFIX = 'vertex-to-pixel:';

const CHANGED = 'preferenceschange';
const DARK = '(prefers-color-scheme: dark)';

export function preferences(): Preferences {
  const { notation, theme } = document.documentElement.dataset;
  const dark = theme === 'dark' || (theme !== 'light' && matchMedia(DARK).matches);
  return { notation: notation === 'rows' ? 'rows' : 'columns', theme: dark ? 'dark' : 'light' };
}

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  document.documentElement.dataset[name] = value;
  dispatchEvent(new Event(CHANGED));
  try {
    localStorage.setItem(STORAGE_PREFIX + name, value);
  } catch {
    // Storage is blocked or full: the choice still holds for this page.
  }
}

/** Calls the listener now, and after each change. */
export function watchPreferences(listener: (preferences: Preferences) => void): void {
  const tell = (): void => listener(preferences());
  addEventListener(CHANGED, tell);
  matchMedia(DARK).addEventListener('change', tell);
  tell();
}
