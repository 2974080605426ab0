// A game's room on an MQTT broker. Each side keeps its latest turn there, retained, and since any
// turn makes up for all before it, repeating it is all that loss or a restart calls for.

import type { Post } from '#bindings/board.js';
import { Connection } from './connection.ts';

/** After a change the turn is repeated, with a greeting, this soon, and then twice as late each time. */
const [FIRST_REPEAT, LAST_REPEAT] = [2000, 10_000];
/** A friend who has not answered for this long is away. */
const SILENCE = 2.5 * LAST_REPEAT;
/** No turn is nearly this long. */
const MOST_BYTES = 2048;

export type Presence = 'offline' | 'away' | 'here';

export interface Listener {
  /** What a mailbox holds, our own included: that shows that the broker took our turn. */
  turn(text: string): void;
  presence(): void;
}

export class Room {
  private readonly connection: Connection;
  /** When each mailbox was last heard from. */
  private readonly heard = new Map<string, number>();
  /** Each mailbox's last text on this connection, so that repeats are skipped. */
  private readonly delivered = new Map<string, string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private told: Presence = 'offline';

  constructor(
    readonly address: string,
    private post: Post,
    private readonly listener: Listener,
  ) {
    this.connection = new Connection(address, {
      // The broker lets a user see only the topics under that name.
      username: post.room,
      filter: this.topic('#'),
      will: { topic: this.topic(`${post.mailbox}/is`), payload: 'gone' },
      onSubscribed: () => {
        this.heard.clear();
        this.delivered.clear();
        this.greet(FIRST_REPEAT);
      },
      onMessage: (topic, payload) => this.receive(topic, payload),
      onChange: () => this.tell(),
    });
  }

  get presence(): Presence {
    if (!this.connection.isAlive) return 'offline';
    const heard = this.heard.get(this.post.friendsMailbox ?? '') ?? -Infinity;
    return Date.now() - heard < SILENCE ? 'here' : 'away';
  }

  update(post: Post): void {
    const isNew = post.text !== this.post.text || post.claim !== this.post.claim;
    this.post = post;
    if (isNew) {
      this.postRetained();
      this.greetLater(FIRST_REPEAT);
    }
    // The host learns whose greetings count only with the guest's first turn.
    this.tell();
  }

  close(): void {
    clearTimeout(this.timer);
    this.connection.close();
    // Nobody is waiting to hear of this change.
    this.told = 'offline';
  }

  private topic(path: string): string {
    return `daldosa/${this.post.room}/${path}`;
  }

  private say(word: 'asking' | 'here'): void {
    this.connection.publish(this.topic(`${this.post.mailbox}/is`), word);
    // Last, since Aedes drops a retained message that a later one overtakes.
    this.postRetained();
  }

  private postRetained(): void {
    const { mailbox, text, claim } = this.post;
    if (text) this.connection.publish(this.topic(mailbox), text, { retain: true });
    if (claim) this.connection.publish(this.topic('taken'), claim, { retain: true });
  }

  /** The friend answers at once, even from a tab whose own timers have been slowed. */
  private greet(repeatAfter: number): void {
    this.say('asking');
    this.greetLater(repeatAfter);
    this.tell();
  }

  private greetLater(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.greet(Math.min(2 * delay, LAST_REPEAT)), delay);
  }

  private receive(topic: string, payload: Uint8Array): void {
    if (payload.length === 0 || payload.length > MOST_BYTES) return;
    const [, , mailbox = '', kind] = topic.split('/');
    const text = new TextDecoder().decode(payload);
    if (kind) this.receiveGreeting(mailbox, text);
    else this.receiveTurn(mailbox, text);
  }

  private receiveTurn(mailbox: string, text: string): void {
    if (this.delivered.get(mailbox) === text) return;
    this.delivered.set(mailbox, text);
    this.listener.turn(text);
  }

  private receiveGreeting(mailbox: string, word: string): void {
    if (mailbox === this.post.mailbox || mailbox !== (this.post.friendsMailbox ?? mailbox)) return;
    if (word === 'gone') this.heard.delete(mailbox);
    else this.heard.set(mailbox, Date.now());
    if (word === 'asking') this.say('here');
  }

  private tell(): void {
    if (this.told === this.presence) return;
    this.told = this.presence;
    this.listener.presence();
  }
}
