import { deserialize, serialize } from "node:v8";

/** A value on its way from one worker to another. Its memory is shared, so the main thread passes it on uncopied. */
export type Parcel<Value> = Uint8Array & { holds?: Value };

export function parcel<Value>(value: Value): Parcel<Value> {
  const bytes = serialize(value);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

export const opened = <Value>(sent: Parcel<Value>): Value => deserialize(sent) as Value;
