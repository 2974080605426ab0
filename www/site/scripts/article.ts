import { recall, showTheme } from './choices.ts';
import { watchLanguagePicker } from './page.ts';

showTheme(recall('theme'));
watchLanguagePicker();
