// MQTT 3.1.1 packets as bytes, and back.

import { decode_varint, type Incoming, mqtt_pkt_ctx } from 'u8-mqtt-packet';
import { mqtt_opts_v4 } from 'u8-mqtt-packet/esm/codec_v4_client.js';

export const codec = mqtt_pkt_ctx(4, mqtt_opts_v4);

/**
 * Cuts a socket's bytes into packets. The package's own stream reader is not used: after one
 * packet has come in pieces, it holds back every shorter one.
 */
export class PacketReader {
  private unread = new Uint8Array();

  /** The packets that these bytes complete. Throws if one is malformed. */
  read(bytes: Uint8Array): Incoming[] {
    const packets: Incoming[] = [];
    this.unread = Uint8Array.from([...this.unread, ...bytes]);
    for (;;) {
      const [length, start] = decode_varint(this.unread, 1, Infinity);
      if (length < 0) throw new Error('Malformed packet length');
      const end = start + length;
      if (end > this.unread.length) return packets;
      const packet = codec.decode_pkt(this.unread[0] ?? 0, this.unread.subarray(start, end));
      if (packet) packets.push(packet);
      this.unread = this.unread.subarray(end);
    }
  }
}
