import zlib from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Problem } from "../../shared/problem.ts";
import { decoded } from "./body.ts";
import { MAX_DECODED_BYTES } from "./limits.ts";

const TEXT = Array.from({ length: 60_000 }, (_, n) => n * n).join(" ");
const text = (body: Uint8Array, encoding: string) =>
  Buffer.from(decoded({ body, headers: { "content-encoding": encoding } })).toString();

test.each([
  ["gzip", zlib.gzipSync(TEXT)],
  ["deflate", zlib.deflateSync(TEXT)],
  ["Deflate", zlib.deflateRawSync(TEXT)],
  ["br", zlib.brotliCompressSync(TEXT, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 4 } })],
  ["zstd", zlib.zstdCompressSync(TEXT)],
  ["gzip, gzip", zlib.gzipSync(zlib.gzipSync(TEXT))],
  ["utf-8", Buffer.from(TEXT)],
])("%s is read, whole or cut short", (encoding, body) => {
  expect(text(body, encoding) === TEXT).toBe(true);
  expect(text(body.subarray(0, body.length / 2), encoding).slice(0, 1000)).toBe(TEXT.slice(0, 1000));
});

test("a body that unpacks past the limit is refused", () => {
  expect(() => text(zlib.gzipSync(Buffer.alloc(MAX_DECODED_BYTES + 1), { level: 1 }), "gzip")).toThrow("too large");
});

test("any bytes are read or refused in plain words", async () => {
  const property = fc.property(fc.uint8Array(), fc.constantFrom("gzip", "deflate", "br", "zstd"), (body, encoding) => {
    try {
      return typeof text(body, encoding) === "string";
    } catch (error) {
      return error instanceof Problem;
    }
  });
  await fc.assert(property, { seed: 1 });
});
