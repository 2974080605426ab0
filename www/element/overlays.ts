import type { Side } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Dialog, Notice } from './activity.ts';
import { button, iconButton } from './buttons.ts';
import type { Session } from './session.ts';
import { opponentOf, type Settings } from './settings.ts';

const STRONGEST_LEVEL = 5;

/** Who won, and what to do next. */
export function finishCard(session: Session, winner: Side): TemplateResult {
  const {
    say,
    screen,
    view: { boat, ending, helped, human, level },
    wording,
  } = session;
  const { lead, text } = wording.result(winner);
  const beatComputer = level !== undefined && winner === human;
  const nextLevel = beatComputer && level < STRONGEST_LEVEL ? level + 1 : undefined;

  const playAgain = (chosen?: Partial<Settings>): void =>
    session.startGame(session.startingTable({ rules: boat, ending }), chosen);
  const review = (): void =>
    session.attempt(async () => (await import('../coach/review.ts')).openReview(session));
  const dismiss = (): void => {
    screen.finishDismissed = true;
    session.render();
  };

  return html`<section class="finish ${winner}" aria-labelledby="result">
    <h2 id="result" tabindex="-1">${lead}</h2>
    <p>${text} ${beatComputer && helped ? say('helped') : nothing}</p>
    <div class="buttons">
      ${
        nextLevel
          ? button(
              'next-level',
              say('next-level', { level: nextLevel, name: say(`level-${String(nextLevel)}`) }),
              () => playAgain({ opponent: opponentOf(nextLevel) }),
              true,
            )
          : nothing
      }
      ${button('rematch', say('rematch'), () => playAgain(), !nextLevel)}
      ${button('review', say('review'), review)}
    </div>
    ${iconButton('close', say('close'), dismiss)}
  </section>`;
}

export function noticeBar(session: Session, notice: Notice): TemplateResult {
  const { say } = session;
  const dismiss = (): void => session.notify(undefined);
  const retry = (): void => {
    dismiss();
    notice.retry?.();
  };
  return html`<div class="notice">
    <p role="alert">${notice.text()}</p>
    ${notice.retry ? button('retry', say('retry'), retry) : nothing}
    ${iconButton('close', say('close'), dismiss)}
  </div>`;
}

/** A dialog covers only the element, never the page around it. */
export function dialogPanel(session: Session, dialog: Dialog): TemplateResult {
  const { say } = session;
  const close = (): void => session.showDialog(undefined);
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  };
  return html`<div class="veil" @click=${close}></div>
    <dialog open aria-labelledby="title" @keydown=${closeOnEscape}>
      <div class="heading">
        ${
          dialog.parent
            ? iconButton('back', say('back'), () => session.showDialog(dialog.parent))
            : nothing
        }
        <h2 id="title" tabindex="-1">${dialog.title()}</h2>
        ${iconButton('close', say('close'), close)}
      </div>
      <div class="page">${dialog.body()}</div>
    </dialog>`;
}
