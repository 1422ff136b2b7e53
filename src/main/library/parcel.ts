import { deserialize, serialize } from "node:v8";
import { sharedBytes } from "../work/shared-bytes.ts";

/** A value on its way from one worker to another. Its memory is shared, so the main thread passes it on uncopied. */
export type Parcel<Value> = Uint8Array & { holds?: Value };

export const parcel = <Value>(value: Value): Parcel<Value> => sharedBytes([serialize(value)]);

export const opened = <Value>(sent: Parcel<Value>): Value => deserialize(sent) as Value;
