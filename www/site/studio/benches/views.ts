import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Form } from '../bench.ts';
import { radios } from '../controls.ts';

export type View = 'tool' | 'reader';

interface Views {
  /** The key of the tool's name. */
  toolName: string;
  tool: unknown;
  /** Why the reader has nothing to see yet. */
  problem: string;
  chosen: View;
  choose: (view: View) => void;
}

/** Her tool and the reader's view in one place. The preview stays in the page, since it judges. */
export function twoViews({ say, preview }: Form, views: Views): TemplateResult {
  const { toolName, tool, problem, chosen, choose } = views;
  const isReader = chosen === 'reader';
  return html`${radios({ name: 'view', label: say('view'), chosen, choose }, [
      ['tool', say(toolName)],
      ['reader', say('view-reader')],
    ])}
    <div ?hidden=${isReader}>${tool}</div>
    <div ?hidden=${!isReader || Boolean(problem)}>${preview.element}</div>
    <p class="unfinished" ?hidden=${!isReader || !problem}>${problem}</p>`;
}

/** Says that her board has been taken to something other than her work, and offers the ways on. */
export const strayNote = (text: string, actions: unknown[]): TemplateResult =>
  html`<div class="strayed" role="status">
    ${
      text
        ? html`<div class="message warning">
            ${text}
            <p class="actions">${actions}</p>
          </div>`
        : nothing
    }
  </div>`;
