// One subscription on an MQTT broker. A socket can die without closing, as after sleep or a change
// of network, so a quiet one is pinged, and replaced if the broker does not answer.

import type { Incoming, Outgoing } from 'u8-mqtt-packet';
import { codec, PacketReader } from './packets.ts';

/** The broker is pinged after this long without a packet. */
const QUIET_MS = 12_000;
/** How long the broker has to answer a ping. */
const PING_MS = 6000;
/** The same, when the network or the player has just come back. */
const QUICK_PING_MS = 1000;
/** How long it has for each step of connecting. */
const CONNECT_MS = 10_000;
/** The wait before connecting again doubles from the first to the last. */
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [500, 8000];
/** Long enough for a hidden tab, whose timers may run only once a minute. */
const KEEP_ALIVE_SECONDS = 120;
const SUBSCRIPTION_REFUSED = 0x80;

export interface Options {
  username: string;
  /** The topics to subscribe to. */
  filter: string;
  /** What the broker publishes when the connection ends. */
  will: Outgoing['connect']['will'];
  onSubscribed(): void;
  onMessage(topic: string, payload: Uint8Array): void;
  /** `isAlive` may have changed. */
  onChange(): void;
}

export class Connection {
  /** The same for each socket, so that the broker drops a dead one when the next connects. */
  private readonly id = crypto.getRandomValues(new Uint32Array(2)).join('x');
  private socket: WebSocket | undefined;
  private isSubscribed = false;
  private subscribedAt = -Infinity;
  private lastPacketAt = -Infinity;
  private retryMs = FIRST_RETRY_MS;
  /** The next ping, deadline or retry. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Throws if the page may not open this address. */
  constructor(
    private readonly address: string,
    private readonly options: Options,
  ) {
    this.connect();
    window.addEventListener('online', this.check);
    document.addEventListener('visibilitychange', this.checkIfVisible);
  }

  /** Asks the clock too, since no timer runs while the device sleeps. */
  get isAlive(): boolean {
    return this.isSubscribed && Date.now() - this.lastPacketAt < QUIET_MS + PING_MS;
  }

  /** Does nothing while there is no connection. */
  publish(topic: string, payload: string, { retain = false } = {}): void {
    if (this.isSubscribed) this.send('publish', { topic, payload, retain });
  }

  /** Sends no DISCONNECT, so that the broker publishes the will. */
  close(): void {
    window.removeEventListener('online', this.check);
    document.removeEventListener('visibilitychange', this.checkIfVisible);
    clearTimeout(this.timer);
    this.dropSocket();
  }

  private readonly check = (): void => {
    this.retryMs = FIRST_RETRY_MS;
    if (this.isSubscribed) this.ping(QUICK_PING_MS);
    else this.connect();
    this.options.onChange();
  };

  private readonly checkIfVisible = (): void => {
    if (!document.hidden) this.check();
  };

  private connect(): void {
    this.dropSocket();
    const socket = (this.socket = new WebSocket(this.address, 'mqtt'));
    const reader = new PacketReader();
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.logIn();
    socket.onclose = socket.onerror = () => this.retry();
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      let packets: Incoming[] = [];
      try {
        packets = reader.read(new Uint8Array(data));
      } catch {
        this.retry();
      }
      // Handling one packet may close the connection.
      for (const packet of packets) if (socket === this.socket) this.receive(packet);
    };
    this.after(CONNECT_MS, () => this.retry());
  }

  private logIn(): void {
    this.send('connect', {
      client_id: this.id,
      username: this.options.username,
      will: this.options.will,
      keep_alive: KEEP_ALIVE_SECONDS,
      flags: { clean_start: true },
    });
    this.after(CONNECT_MS, () => this.retry());
  }

  private receive(packet: Incoming): void {
    this.lastPacketAt = Date.now();
    this.after(QUIET_MS, () => this.ping(PING_MS));
    if (packet.type === 'connack') {
      if (Number(packet.reason) !== 0) this.retry();
      else this.send('subscribe', { pkt_id: 1, topics: [this.options.filter] });
    } else if (packet.type === 'suback') {
      if (Number(packet.answers[0]) === SUBSCRIPTION_REFUSED) this.retry();
      else this.begin();
    } else if (packet.type === 'publish') {
      this.options.onMessage(packet.topic, packet.payload);
    }
    this.options.onChange();
  }

  private begin(): void {
    this.isSubscribed = true;
    this.subscribedAt = Date.now();
    this.options.onSubscribed();
  }

  private ping(patienceMs: number): void {
    this.send('pingreq', null);
    this.after(patienceMs, () => this.retry());
  }

  private retry(): void {
    // A full broker accepts a connection and then drops it, so only a lasting one resets the wait.
    if (this.isSubscribed && Date.now() - this.subscribedAt > LAST_RETRY_MS)
      this.retryMs = FIRST_RETRY_MS;
    this.dropSocket();
    this.after(this.retryMs, () => this.connect());
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
    this.options.onChange();
  }

  /** Does not wait for the close event, which takes minutes on a dead socket. */
  private dropSocket(): void {
    const { socket } = this;
    this.socket = undefined;
    this.isSubscribed = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    // In Node, an error with no handler is thrown.
    socket.onerror = () => undefined;
    socket.close();
  }

  private send<Type extends keyof Outgoing>(type: Type, fields: Outgoing[Type]): void {
    if (this.socket?.readyState === WebSocket.OPEN)
      this.socket.send(codec.encode_pkt(type, fields));
  }

  private after(delayMs: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delayMs);
  }
}
