/** Work that is done once for each key and shared, by callers that may each give up at a different time. */
export interface Memo<Value> {
  recall(key: string, signal: AbortSignal, make: () => Promise<Value>): Promise<Value>;
  has(key: string): boolean;
}

/** Forgets what was used longest ago once the values weigh more than `room`. A failure is not remembered. */
export function createMemo<Value>(room: number, weigh: (value: Value) => number = () => 1): Memo<Value> {
  const entries = new Map<string, { value: Promise<Value>; signal: AbortSignal; weight: number }>();
  let load = 0;

  function forget(key: string): void {
    load -= entries.get(key)?.weight ?? 0;
    entries.delete(key);
  }

  async function recall(key: string, signal: AbortSignal, make: () => Promise<Value>): Promise<Value> {
    signal.throwIfAborted();
    const known = entries.get(key);
    const entry = known ?? { value: make(), signal, weight: 0 };
    entries.delete(key);
    entries.set(key, entry);
    try {
      const value = await entry.value;
      if (!known && entries.get(key) === entry) {
        load += entry.weight = weigh(value);
        for (const oldest of entries.keys()) {
          if (load <= room) break;
          forget(oldest);
        }
      }
      return value;
    } catch (error) {
      if (entries.get(key) === entry) forget(key);
      if (entry.signal.aborted) return recall(key, signal, make);
      throw error;
    }
  }

  return { recall, has: (key) => entries.has(key) };
}
