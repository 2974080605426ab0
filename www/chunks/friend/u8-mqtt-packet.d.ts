// The package has no types. These cover what packets.ts uses.

declare module 'u8-mqtt-packet/esm/codec_v4_client.js' {
  export const mqtt_opts_v4: object;
}

declare module 'u8-mqtt-packet' {
  export interface Outgoing {
    connect: {
      client_id: string;
      username: string;
      keep_alive: number;
      flags: { clean_start: boolean };
      will: { topic: string; payload: string };
    };
    subscribe: { pkt_id: number; topics: string[] };
    publish: { topic: string; payload: string; retain: boolean };
    pingreq: null;
  }

  export type Incoming =
    | { type: 'connack'; reason: object }
    | { type: 'suback'; answers: object[] }
    | { type: 'publish'; topic: string; payload: Uint8Array }
    | { type: 'puback' | 'unsuback' | 'pingreq' | 'pingresp' | 'disconnect' };

  export function mqtt_pkt_ctx(
    level: number,
    options: object,
  ): {
    encode_pkt<Type extends keyof Outgoing>(
      type: Type,
      fields: Outgoing[Type],
    ): Uint8Array<ArrayBuffer>;
    decode_pkt(firstByte: number, body: Uint8Array): Incoming | undefined;
  };

  /** Gives the number, or `incomplete`, and the index after it. */
  export function decode_varint(
    bytes: Uint8Array,
    start: number,
    incomplete: number,
  ): [number, number];
}
