import { html, type TemplateResult } from 'lit/html.js';
import type { Dialog } from '../element/activity.ts';
import { CHOICES } from '../element/attributes.ts';
import type { Session } from '../element/session.ts';
import { languageNames, languages } from '../locales/languages.ts';
import { choice, toggle } from './fields.ts';

const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export function settingsPage(session: Session, parent: Dialog): Dialog {
  return {
    parent,
    title: () => session.say('menu-settings'),
    body() {
      const { say, settings } = session;
      const named = <Value extends string>(
        kind: string,
        values: readonly Value[],
      ): (readonly [Value, string])[] => values.map((value) => [value, say(`${kind}-${value}`)]);
      const flag = (
        name: 'autoThrow' | 'autoMove' | 'danger' | 'sound',
        key: string,
        note?: string,
      ): TemplateResult =>
        toggle(name, say(key), settings[name], (on) => session.choose({ [name]: on }), note);
      const spoken = languages.map((language) => [language, languageNames[language]] as const);

      return html`${choice(
          'speed',
          say('settings-speed'),
          named('speed', SPEEDS),
          settings.speed,
          (speed) => session.choose({ speed }),
        )}
        <div>
          ${flag('autoThrow', 'settings-auto-throw')} ${flag('autoMove', 'settings-auto-move')}
          ${flag('danger', 'settings-danger', say('settings-danger-note'))}
          ${flag('sound', 'settings-sound')}
        </div>
        ${choice(
          'theme',
          say('settings-theme'),
          named('theme', CHOICES.theme),
          settings.theme,
          (theme) => session.choose({ theme }),
        )}
        ${choice('lang', say('settings-language'), spoken, session.host.messages.wanted, (lang) => session.choose({ lang }))}`;
    },
  };
}
