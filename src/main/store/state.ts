import type { Store } from "./database.ts";

export function readState<Value>(store: Store, key: string): Value | undefined {
  const [value] = store.column<string>("select value from state where key = ?", key);
  return value === undefined ? undefined : (JSON.parse(value) as Value);
}

export function writeState(store: Store, key: string, value: unknown): void {
  store.run("insert or replace into state values (?, ?)", key, JSON.stringify(value));
}
