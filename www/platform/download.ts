/** A file's bytes, whatever type it is served as. Stops reading once there are more than `limit`. */
export async function download(
  address: URL | string,
  limit = Infinity,
): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`status ${String(response.status)}`);
    const reader = response.body.getReader();
    for (let size = 0; size <= limit;) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      size += value.length;
    }
    void reader.cancel();
  } catch (why) {
    throw new Error(`could not load ${String(address)} (${String(why)})`, { cause: why });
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
