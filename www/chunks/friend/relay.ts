// A game's room on an MQTT broker. Each side keeps its latest turn there, retained, and since any
// turn makes up for all before it, repeating it is all that loss or a restart calls for.

import type { Post } from '#bindings/board.js';
import mqtt, { type MqttClient } from 'mqtt';

/** After a change the turn is repeated, with a greeting, this soon, and then twice as late each time. */
const [FIRST_REPEAT, LAST_REPEAT] = [2000, 10_000];
/** A friend who has not answered for this long is away. */
const SILENCE = 2.5 * LAST_REPEAT;
/** No turn is nearly this long. */
const MOST_BYTES = 2048;

export type Presence = 'offline' | 'away' | 'here';

export interface Listener {
  turn(text: string): void;
  presence(): void;
}

export class Room {
  private readonly client: MqttClient;
  /** When each mailbox was last heard from. */
  private readonly heard = new Map<string, number>();
  /** The turn that was handed on last, whose repeats need not be. */
  private delivered = '';
  private timer: ReturnType<typeof setTimeout> | undefined;
  private told: Presence = 'offline';

  constructor(
    readonly address: string,
    private post: Post,
    private readonly listener: Listener,
  ) {
    this.client = mqtt.connect(address, {
      // The broker lets a user see only the topics under that name.
      username: post.room,
      will: { topic: this.topic('/is'), payload: 'gone' },
      keepalive: 120,
      reconnectPeriod: 1500,
      connectTimeout: 10_000,
      reconnectOnConnackError: true,
      resubscribe: false,
      queueQoSZero: false,
      // The default is a worker from a blob, which a strict content security policy refuses.
      timerVariant: 'native',
    });
    this.client.on('connect', () => {
      this.client.subscribe(`daldosa/${post.room}/#`, () => this.greet(FIRST_REPEAT));
      this.tell();
    });
    this.client.on('message', (topic, payload) => this.receive(topic, payload));
    this.client.on('close', () => {
      this.heard.clear();
      this.tell();
    });
    // It tries again by itself, and meanwhile the game goes on by link.
    this.client.on('error', () => undefined);
  }

  get presence(): Presence {
    if (!this.client.connected) return 'offline';
    const heard = this.heard.get(this.post.friendsMailbox ?? '') ?? -Infinity;
    return Date.now() - heard < SILENCE ? 'here' : 'away';
  }

  update(post: Post): void {
    const isNew = post.text !== this.post.text;
    this.post = post;
    if (isNew) {
      this.postTurn();
      this.greetLater(FIRST_REPEAT);
    }
    // The host learns whose greetings count only with the guest's first turn.
    this.tell();
  }

  close(): void {
    clearTimeout(this.timer);
    this.client.removeAllListeners('message').removeAllListeners('close');
    this.client.publish(this.topic('/is'), 'gone', () => undefined);
    this.client.end(!this.client.connected);
  }

  private topic(ending = ''): string {
    return `daldosa/${this.post.room}/${this.post.mailbox}${ending}`;
  }

  private say(word: 'asking' | 'here'): void {
    if (!this.client.connected) return;
    this.client.publish(this.topic('/is'), word);
    // Last, since Aedes drops a retained message that a later one overtakes.
    this.postTurn();
  }

  private postTurn(): void {
    if (this.post.text && this.client.connected)
      this.client.publish(this.topic(), this.post.text, { retain: true });
  }

  /** The friend answers at once, even from a tab whose own timers have been slowed. */
  private greet(repeatAfter: number): void {
    this.say('asking');
    this.tell();
    this.greetLater(repeatAfter);
  }

  private greetLater(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.greet(Math.min(2 * delay, LAST_REPEAT)), delay);
  }

  private receive(topic: string, payload: Uint8Array): void {
    const [, , mailbox = '', kind] = topic.split('/');
    if (mailbox === this.post.mailbox || payload.length > MOST_BYTES) return;
    const text = new TextDecoder().decode(payload);
    if (!kind && text !== this.delivered) this.listener.turn((this.delivered = text));
    if (!kind || mailbox !== (this.post.friendsMailbox ?? mailbox)) return;
    if (text === 'gone') this.heard.delete(mailbox);
    else this.heard.set(mailbox, Date.now());
    if (text === 'asking') this.say('here');
    this.tell();
  }

  private tell(): void {
    if (this.told === this.presence) return;
    this.told = this.presence;
    this.listener.presence();
  }
}
