import type { BoardView, HoleView, News, Player, Side } from '#bindings/board.js';
import type { Say } from '../locales/messages.ts';

export const SIDES = ['a', 'b'] as const;

/** What the status line says: a few words in bold, then a sentence. */
export interface Status {
  lead: string;
  text: string;
  /** A tip or a reason, which stands beside the instruction in `text`. */
  note?: string | undefined;
}

/** A record may hold a name of any length, which would crowd out the words round it. */
const shortened = (name: string): string => name.replace(/^(.{24}).{2,}$/su, '$1…');

/** For messages that read differently about the visitor, the computer and a named player. */
export function seated(say: Say, players: Player[], side: Side) {
  const { who = 'other', name = '', level = 0 } = players[SIDES.indexOf(side)] ?? {};
  return {
    who,
    level,
    name: shortened(name) || say(who === 'other' ? `side-${side}` : `player-${who}`),
  };
}

/** Puts a board into words. */
export class Wording {
  constructor(
    private readonly say: Say,
    private readonly view: BoardView,
  ) {}

  player(side: Side): ReturnType<typeof seated> {
    return seated(this.say, this.view.players, side);
  }

  pegCount(side: Side): number {
    return this.view.holes.filter((hole) => hole.side === side).length;
  }

  /** Whose turn it is, and what is happening or what to press. */
  status(): Status {
    const { contest, dice, prompt, side, waits, winner } = this.view;
    if (prompt === 'over') return this.result(winner ?? side);
    const starts = contest.length > 0 && this.view.throws === dice.length / 2;
    const lead = starts ? this.contest() : this.say('lead-turn', this.player(side));
    const text = this.sentence(`prompt-${prompt}`, {
      count: dice.length,
      first: dice[0] ?? '',
      second: dice[1] ?? '',
    });
    return { lead, text: prompt === 'throwAgain' && waits ? `${text} ${this.press()}` : text };
  }

  /** What to press, in the fewest words; nothing while the game goes on by itself. */
  press(): string {
    const { canThrow, holes, waits } = this.view;
    if (!waits) return '';
    if (holes.some(({ target }) => target)) return this.say('press-hole');
    if (holes.some(({ reaches }) => reaches.length > 0)) return this.say('press-peg');
    return canThrow ? this.say('prompt-begin') : '';
  }

  /** Why the last tap did nothing. */
  refusal(): string | undefined {
    const { key, subject = '' } = this.view.refusal ?? {};
    return key && this.sentence(key, { subject: subject === 'X' ? this.x : subject });
  }

  /** Who won the throw for who starts, and by what. */
  contest(): string {
    const [a = 0, b = 0] = this.view.contest;
    const totals = this.say('contest', { high: Math.max(a, b), low: Math.min(a, b) });
    return `${totals} ${this.say('lead-starts', this.player(a > b ? 'a' : 'b'))}`;
  }

  result(winner: Side): Status {
    const { ending, resigned } = this.view;
    const loser = this.player(winner === 'a' ? 'b' : 'a');
    return {
      lead: this.say('lead-wins', this.player(winner)),
      text: this.say(resigned ? 'over-resigned' : `over-${ending}`, loser),
    };
  }

  hole({ name, side, awake, reaches, target, danger }: HoleView): string {
    const parts = [
      name,
      side
        ? this.say(awake ? 'hole-awake' : 'hole-asleep', this.player(side))
        : this.say('hole-empty'),
    ];
    if (reaches.length > 0)
      parts.push(
        this.say('hole-reaches', { holes: reaches.map((hole) => this.landing(hole)).join(', ') }),
      );
    if (target) parts.push(this.say(side ? 'hole-target-capture' : 'hole-target'));
    if (danger !== undefined) parts.push(this.say('hole-danger', { count: danger }));
    return parts.join(', ');
  }

  /** What has happened, for reading aloud. */
  news(news: News[]): string {
    const tell = ({ kind, side, subjects: [first = '', second = ''] }: News) =>
      this.say(kind === 'won' ? 'lead-wins' : `news-${kind}`, {
        ...this.player(side),
        first,
        second,
      });
    return news.map(tell).join(' ');
  }

  /** A figure's text alternative. */
  figure(): string {
    const { say, view } = this;
    const { marks, route } = view;
    return [
      say('figure'),
      this.position(),
      marks.length > 0 && say('figure-marks', { holes: marks.join(', ') }),
      this.arrows(),
      route && say('figure-route', { side: say(`side-${route}`) }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** The arrows on the board, for reading aloud. */
  arrows(): string {
    const { arrows } = this.view;
    const arrow = (to: string, at: number) =>
      at % 2 ? this.say('figure-arrow', { from: arrows[at - 1] ?? '', to }) : [];
    return arrows.flatMap(arrow).join(' ');
  }

  /** The whole position, for reading aloud. */
  position(): string {
    const list = (side: Side, awake: boolean): string =>
      this.view.holes
        .flatMap((hole) => (hole.side === side && hole.awake === awake ? [hole.name] : []))
        .join(', ') || this.say('position-none');
    const sides = SIDES.map((side) =>
      this.say('position-side', {
        ...this.player(side),
        count: this.pegCount(side),
        awake: list(side, true),
        asleep: list(side, false),
      }),
    );
    const { dice } = this.view;
    return [
      ...sides,
      ...(dice.length > 0 ? [this.say('position-dice', { dice: dice.join(', ') })] : []),
    ].join(' ');
  }

  /** The mark of the die that wakes: Danish dice show A. */
  get x(): string {
    return this.view.boat === 'daldos' ? 'A' : 'X';
  }

  private sentence(key: string, values: Record<string, string | number>): string {
    return this.say(key, { ...values, x: this.x });
  }

  private landing(hole: string): string {
    const captures = this.view.holes.some(({ name, side }) => name === hole && side);
    return captures ? this.say('hole-capturing', { hole }) : hole;
  }
}
