import { html, type TemplateResult } from 'lit/html.js';
import { languageNames, languages } from '../../locales/languages.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { choice, type PageOf, toggle } from './fields.ts';

export function settingsPage(context: Context, page: PageOf<'settings'>): Dialog {
  const { messages, say, screen, send } = context;
  const [autoThrow, autoMove, danger, sound] = page.flags;
  const set = (name: string) => (value: string | boolean) => send('Choose', name, String(value));
  const flag = (name: string, on: boolean, key: string, note?: string): TemplateResult =>
    toggle(name, say(key), on, set(name), note);
  const speeds = page.speeds.map((speed) => [speed, say(`speed-${speed}`)] as const);
  const themes = page.themes.map((theme) => [theme, say(`theme-${theme}`)] as const);
  const spoken = languages.map((language) => [language, languageNames[language]] as const);
  return {
    title: say('menu-settings'),
    body: html`${choice('speed', say('settings-speed'), speeds, page.speed, set('speed'))}
      <div>
        ${flag('autoThrow', autoThrow, 'settings-auto-throw')}
        ${flag('autoMove', autoMove, 'settings-auto-move')}
        ${flag('danger', danger, 'settings-danger', say('settings-danger-note'))}
        ${flag('sound', sound, 'settings-sound')}
      </div>
      ${choice('theme', say('settings-theme'), themes, screen.theme, set('theme'))}
      ${choice('lang', say('settings-language'), spoken, messages.wanted, set('lang'))}`,
  };
}
