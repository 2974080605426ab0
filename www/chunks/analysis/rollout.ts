// Rollouts of the plays that the search cannot tell apart.

import type { RankedPlay } from '#bindings/coach.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';
import { points } from '../coach/numbers.ts';
import { viewOf } from './edit.ts';
import type { Question } from './ranking.ts';

const [BATCHES, GAMES_A_BATCH] = [128, 16];
/** An interval from fewer batches than this would mislead. */
const LEAST_BATCHES = 8;
/** Rendering after every batch would take longer than the batch. */
const BATCHES_A_RENDER = 4;

interface Rollout {
  /** For each batch, the chance of each contender. */
  batches: number[][];
  isRunning: boolean;
  hasFailed: boolean;
}

const rollouts = new WeakMap<Question, Rollout>();

const contenders = ({ ranking }: Question): RankedPlay[] =>
  ranking?.plays.filter(({ contends }) => contends) ?? [];

async function run(context: Context, question: Question): Promise<void> {
  const { batches = [] } = rollouts.get(question) ?? {};
  const rollout = { batches: [...batches], isRunning: true, hasFailed: false };
  const [{ position }, afters] = [question, contenders(question).map(({ after }) => after)];
  const isWanted = (): boolean =>
    rollout.isRunning && context.frame.isConnected && viewOf(context)?.position === position;
  rollouts.set(question, rollout);
  try {
    for (let batch = batches.length; batch < BATCHES && isWanted(); batch++) {
      if (batch === batches.length || batch % BATCHES_A_RENDER === 0) context.send('refresh');
      rollout.batches.push(await context.engine.ask('rollOut', { position, afters, batch }));
    }
  } catch {
    rollout.hasFailed = true;
  }
  rollout.isRunning = false;
  context.send('refresh');
}

/** Offers a rollout where the choice is close, and shows how far it has come. */
export function rolloutControls(context: Context, question: Question): TemplateResult | undefined {
  const { say } = context;
  const rollout = rollouts.get(question);
  const { batches = [], hasFailed, isRunning } = rollout ?? {};
  if (contenders(question).length < 2) return undefined;
  const count = say('studio-rolled', { count: batches.length * GAMES_A_BATCH });
  const toggle = (): void => {
    if (rollout?.isRunning) rollout.isRunning = false;
    else void run(context, question);
  };
  const label = say(isRunning ? 'studio-roll-stop' : rollout ? 'studio-roll-on' : 'studio-roll');
  return html`<div class="rollout">
    <small>${hasFailed ? say('engine-failed') : rollout ? count : say('studio-roll-offer')}</small>
    ${isRunning ? html`<progress value=${batches.length / BATCHES} aria-label=${count}></progress>` : nothing}
    ${batches.length < BATCHES ? button('rollout', label, toggle) : nothing}
  </div>`;
}

/** A play's chance by rollouts, and its lead over the first play with a 95% interval. */
export function rolloutText({ messages, say }: Context, question: Question, index: number): string {
  const { batches = [] } = rollouts.get(question) ?? {};
  const chances = batches.flatMap((batch) => batch[index] ?? []);
  if (chances.length < LEAST_BATCHES) return '';
  const mean = (values: number[]): number => values.reduce((sum, it) => sum + it) / values.length;
  const chance = mean(chances).toLocaleString(messages.locales, {
    style: 'percent',
    minimumFractionDigits: 1,
  });
  if (index === 0) return say('studio-roll-chance', { chance });
  // The plays meet the same dice, so their difference is surer than either chance.
  const leads = batches.map((batch) => (batch[index] ?? 0) - (batch[0] ?? 0));
  const lead = mean(leads);
  const margin = 1.96 * Math.sqrt(mean(leads.map((it) => (it - lead) ** 2)) / (leads.length - 1));
  const values = { lead: points(messages, lead, 'exceptZero'), margin: points(messages, margin) };
  return say('studio-roll-lead', { chance, ...values });
}
