// The visitor's language and theme, kept where a page can read them before its first paint.

type Choice = 'lang' | 'theme';

const key = (choice: Choice) => `daldosa-site-${choice}`;

export function recall(choice: Choice): string | null {
  try {
    return localStorage.getItem(key(choice));
  } catch {
    return null;
  }
}

export function remember(choice: Choice, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key(choice));
    else localStorage.setItem(key(choice), value);
  } catch {
    // With storage blocked or full, the choice lasts as long as the page.
  }
}

export function showTheme(theme: string | null): void {
  document.documentElement.dataset.theme = theme ?? 'auto';
}
