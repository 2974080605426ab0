import { html } from 'lit/html.js';
import { languageNames, languages } from '../../locales/languages.ts';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { isPlain } from '../../ui/contrast.ts';
import { choice, type PageOf, toggle } from './fields.ts';
import { fullScreenSwitch } from './full-screen.ts';

export function settingsPage(context: Context, page: PageOf<'settings'>): Dialog {
  const { messages, say, screen, send } = context;
  const speeds = page.speeds.map((speed) => [speed, say(`speed-${speed}`)] as const);
  const themes = page.themes.map((theme) => [theme, say(`theme-${theme}`)] as const);
  const spoken = languages.map((language) => [language, languageNames[language]] as const);
  return {
    title: say('menu-settings'),
    body: html`${choice('speed', say('settings-speed'), speeds, page.speed, (speed) => send({ set: { speed } }))}
      <div>
        ${toggle('autoThrow', say('settings-auto-throw'), page.autoThrow, (autoThrow) => send({ set: { autoThrow } }))}
        ${toggle('autoMove', say('settings-auto-move'), page.autoMove, (autoMove) => send({ set: { autoMove } }))}
        ${toggle('danger', say('settings-danger'), page.danger, (danger) => send({ set: { danger } }), say('settings-danger-note'))}
        ${toggle('sound', say('sound'), screen.sound, (sound) => send({ set: { sound } }))}
        ${toggle('contrast', say('settings-contrast'), isPlain(context), (contrast) => send({ set: { contrast } }))}
        ${fullScreenSwitch(context)}
      </div>
      ${choice('theme', say('settings-theme'), themes, screen.theme, (theme) => send({ set: { theme } }))}
      ${choice('lang', say('settings-language'), spoken, messages.wanted, (lang) => send({ set: { lang } }))}
      ${button('keys', say('menu-keys'), () => send({ menu: { open: 'keys' } }))}`,
  };
}
