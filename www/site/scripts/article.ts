import { recall, remember, showTheme } from './choices.ts';
import { watchLanguagePicker, whenParsed } from './page.ts';

showTheme(recall('theme'));
// For a newcomer, the page that a link led to says more than the browser's language does.
if (!recall('lang')) remember('lang', document.documentElement.lang);
watchLanguagePicker();
whenParsed(() => document.querySelector('.print')?.addEventListener('click', () => print()));
