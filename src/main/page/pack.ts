import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import type { Content } from "../../shared/content.ts";

/** A `Content` as it is stored, and as it crosses between threads. */
export type Packed = Uint8Array;

const FASTEST = { params: { [constants.ZSTD_c_compressionLevel]: 1 } };

export function pack(content: Content): Packed {
  // Copied, since a Buffer may be a view of a far larger one, all of which would cross to another thread.
  return new Uint8Array(zstdCompressSync(JSON.stringify(content), FASTEST));
}

export function unpack(packed: Packed): Content {
  return JSON.parse(zstdDecompressSync(packed).toString()) as Content;
}
