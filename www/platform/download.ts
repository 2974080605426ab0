/** After so many milliseconds with nothing arriving, a download or a script counts as failed. */
export const PATIENCE = 15_000;

/** A kiosk that has failed tries again after so many milliseconds. */
export const RETRY_PAUSE = 5000;

/** The record reader has a lower limit. This one only stops an endless file from being read whole. */
export const MOST_RECORD_BYTES = 1 << 23;

/** How much of the running downloads has arrived. A chunk has its own copy, which is not shown. */
export const arrived = { bytes: 0 };

/** Gives up on something that takes too long. */
export function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('no answer came in time')), milliseconds);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A file's bytes, whatever type it is served as. Stops reading once there are more than `limit`. */
export async function download(
  address: URL | string,
  limit = Infinity,
): Promise<Uint8Array<ArrayBuffer>> {
  const [chunks, stop] = [[] as Uint8Array<ArrayBuffer>[], new AbortController()];
  let size = 0;
  try {
    const response = await within(PATIENCE, fetch(address, { signal: stop.signal }));
    if (!response.ok || !response.body) throw new Error(`status ${String(response.status)}`);
    const reader = response.body.getReader();
    while (size <= limit) {
      const { value } = await within(PATIENCE, reader.read());
      if (!value) break;
      chunks.push(value);
      size += value.length;
      arrived.bytes += value.length;
    }
    void reader.cancel();
  } catch (why) {
    stop.abort();
    throw new Error(`could not load ${String(address)} (${String(why)})`, { cause: why });
  } finally {
    arrived.bytes -= size;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Shares one successful load among all callers. After a failure, the next call tries again. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () =>
    (loading ??= load().catch((why: unknown) => {
      loading = undefined;
      throw why;
    }));
}
