import { Table, type View } from '#bindings/board.js';
import { render } from 'lit/html.js';
import { EngineClient } from '../engine/client.ts';
import type { Shelf } from '../keep/shelf.ts';
import type { Messages, Say } from '../locales/messages.ts';
import type { Activity, Dialog, Notice, Status } from './activity.ts';
import type { DaldosaEventDetails } from './api.ts';
import { type Attributes, seedOf } from './attributes.ts';
import { BoardView } from './board.ts';
import { asError, explain } from './faults.ts';
import { Focus } from './focus.ts';
import type { Parts } from './modes.ts';
import { Pacer } from './pacer.ts';
import { Screen } from './screen.ts';
import { levelOf, opponentOf, type Settings, settingsFrom } from './settings.ts';
import { Wording } from './wording.ts';

/** What a session needs from its element. */
export interface Host {
  readonly element: HTMLElement;
  /** Where the session draws itself. */
  readonly frame: HTMLElement;
  readonly messages: Messages;
  /** The board has come back to the player's own game. */
  returnedToGame(): void;
  emit<Type extends keyof DaldosaEventDetails>(type: Type, detail: DaldosaEventDetails[Type]): void;
}

/** One element's game, settings and screen. Every change goes through `update`. */
export class Session {
  settings: Settings;
  /** The player's own game. */
  game: Table;
  view: View;
  activity: Activity | undefined;
  dialog: Dialog | undefined;
  notice: Notice | undefined;
  /** Takes the place of the usual status until the table changes. */
  advice: (() => Status) | undefined;
  shelf: Shelf | undefined;
  /** Whether there has been a tap, key or call, after which games run by themselves. */
  begun = false;
  readonly parts: Parts = {};
  readonly board = new BoardView(this);
  readonly engine = new EngineClient();
  readonly focus = new Focus(this);
  readonly pacer = new Pacer(this);
  readonly screen = new Screen(this);
  /** The table that `view` is of. */
  private viewed: Table | undefined;

  constructor(
    readonly host: Host,
    public attributes: Attributes,
  ) {
    this.settings = settingsFrom(attributes);
    this.game = this.opening();
    this.view = this.game.view();
  }

  get table(): Table {
    return this.activity?.table ?? this.game;
  }

  /** Whether the boat is drawn to be read, with its holes numbered and no controls over it. */
  get showsFigure(): boolean {
    return this.activity !== undefined && this.activity.layout !== 'lesson';
  }

  get say(): Say {
    return this.host.messages.say;
  }

  get wording(): Wording {
    return new Wording(this.say, this.view);
  }

  /** The usual start, with the chosen board and ending. */
  opening({ rules, ending }: Pick<Settings, 'rules' | 'ending'> = this.settings): Table {
    return Table.opening(rules, ending, seedOf(this.attributes));
  }

  /** The `position` attribute, or else the usual start. */
  startingTable(variant?: Pick<Settings, 'rules' | 'ending'>): Table {
    const { position } = this.attributes;
    return position ? Table.fromPosition(position, seedOf(this.attributes)) : this.opening(variant);
  }

  /** Makes a table the player's game, with the players in the settings once `chosen` has changed them. */
  startGame(table: Table, chosen?: Partial<Settings>): void {
    const { nameA, nameB, side } = Object.assign(this.settings, chosen);
    if (chosen) this.shelf?.storeSettings(chosen);
    const [a = '', b = ''] = table.view().names;
    this.assist(table);
    table.seat(levelOf(this.settings), side);
    table.name(a || nameA, b || nameB);
    this.shelf?.startAnother();
    this.resumeGame(table);
  }

  /** Makes a table the player's game, with the players that it has. */
  resumeGame(table: Table): void {
    const { human, level } = table.view();
    Object.assign(this.settings, { opponent: opponentOf(level), side: human });
    this.assist(table);
    if (this.begun) table.begin();
    this.game.free();
    this.game = table;
    this.open(undefined);
  }

  /** Lends the board to an activity, or gives it back to the game. */
  open(activity: Activity | undefined): void {
    this.activity?.close();
    this.activity = activity;
    this.dialog = undefined;
    if (!activity) this.host.returnedToGame();
    this.update();
  }

  showDialog(dialog: Dialog | undefined): void {
    this.dialog = dialog;
    this.update();
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.render();
  }

  /** Changes settings, as the player's own choice. */
  choose(changes: Partial<Settings>): void {
    this.shelf?.storeSettings(changes);
    this.configure(changes);
    this.reflect(changes);
  }

  /** The theme and the language show as attributes, so that the page around can follow them. */
  reflect({ theme, lang }: Partial<Settings>): void {
    if (theme) this.host.element.setAttribute('theme', theme);
    if (lang) this.host.element.setAttribute('lang', lang);
  }

  configure(changes: Partial<Settings>): void {
    const settings = Object.assign(this.settings, changes);
    const { level, human } = this.game.view();
    this.assist(this.game);
    this.game.reseat(changes.opponent ? levelOf(settings) : level, human);
    this.board.restyle();
    this.update();
  }

  /** Does what a person asked. The picture first catches up, so that it never lags behind them. */
  act(intent: (table: Table) => void): void {
    intent(this.table);
    this.update(true);
  }

  /** Runs something that loads on demand, and tells the player if that fails. */
  attempt(task: () => Promise<unknown>): void {
    task().catch((why: unknown) => this.report(why, () => this.attempt(task)));
  }

  async report(why: unknown, retry?: () => void): Promise<void> {
    const { message } = asError(why);
    const worded = await this.host.messages.need('faults').then(
      () => true,
      () => false,
    );
    this.notify({
      text: () => (worded ? explain(why, this.say) : this.say('fault-load')),
      ...(retry && { retry }),
    });
    this.host.emit('daldosa-error', { message });
  }

  /** Shows the table as it now stands, keeps it, and lets the game go on. */
  update(catchUp = false): void {
    const { table, view: before, viewed } = this;
    const view = (this.view = table.view());
    const swapped = table !== viewed;
    this.viewed = table;
    this.begun ||= view.begun;
    if (swapped || view.revision !== before.revision) {
      this.advice = undefined;
      this.activity?.changed?.();
    }
    this.screen.announce(this.board.show(table, { catchUp, cut: swapped }));
    if (!this.activity) this.shelf?.storeGame();
    this.render();
    this.pacer.schedule();

    // Last, because a listener may act in turn.
    const { position, moments, winner } = view;
    const moved =
      position !== before.position || moments !== before.moments || winner !== before.winner;
    const won = !swapped && !this.activity && !before.winner && winner;
    if (viewed && (swapped || moved)) this.host.emit('daldosa-change', { position });
    if (won) this.host.emit('daldosa-end', { winner: won, position });
  }

  render(): void {
    this.focus.keepThrough(() => render(this.screen.template(), this.host.frame));
  }

  /** Starts drawing and playing, when the element is in a page. */
  wake(): void {
    this.board.wake();
    this.update();
  }

  /** Lets go of everything outside the element. The game is kept. */
  sleep(): void {
    this.board.sleep();
    this.pacer.stop();
    this.engine.release();
  }

  private assist(table: Table): void {
    table.assist(this.settings.autoThrow, this.settings.autoMove, this.settings.danger);
  }
}
