import zlib from "node:zlib";
import { Problem } from "../../shared/problem.ts";
import { MAX_DECODED_BYTES, MAX_FILE_BYTES, MAX_MEDIA_BYTES, MAX_PAGE_BYTES, MAX_PDF_BYTES } from "./limits.ts";
import type { Headers, Reply } from "./types.ts";

/** How much of a body is worth reading. Servers often send a PDF as a nameless download. */
export function capFor(headers: Headers): number {
  const type = headers["content-type"] ?? "text/html";
  if (/^text\/|[/+](xml|json)\b|gzip/i.test(type)) return MAX_PAGE_BYTES;
  if (/^(audio|video)\//i.test(type)) return MAX_MEDIA_BYTES;
  const mayBePdf = /pdf|octet-stream|download/i.test(type) && !(Number(headers["content-length"]) > MAX_PDF_BYTES);
  return mayBePdf ? MAX_PDF_BYTES : MAX_FILE_BYTES;
}

function decompress(bytes: Uint8Array, encoding: string): Uint8Array {
  // Room for most pages in one piece, which saves joining several.
  const chunkSize = Math.min(MAX_PAGE_BYTES, 8 * bytes.length + 1024);
  // Flushing, where zlib would finish, keeps what there is of a body that was cut short.
  const upTo = (finishFlush: number) => ({ finishFlush, maxOutputLength: MAX_DECODED_BYTES, chunkSize });
  const { Z_SYNC_FLUSH, BROTLI_OPERATION_FLUSH, ZSTD_e_flush } = zlib.constants;
  switch (encoding) {
    case "gzip":
    case "x-gzip":
      return zlib.gunzipSync(bytes, upTo(Z_SYNC_FLUSH));
    case "deflate":
      return (bytes[0]! % 16 === 8 ? zlib.inflateSync : zlib.inflateRawSync)(bytes, upTo(Z_SYNC_FLUSH));
    case "br":
      return zlib.brotliDecompressSync(bytes, upTo(BROTLI_OPERATION_FLUSH));
    case "zstd":
      return zlib.zstdDecompressSync(bytes, upTo(ZSTD_e_flush));
    default:
      return bytes;
  }
}

/** The body without its `Content-Encoding`. Throws a `Problem` if it is damaged or unpacks past the limit. */
export function decoded({ body, headers }: Pick<Reply, "body" | "headers">): Uint8Array {
  const encodings = (headers["content-encoding"] ?? "").toLowerCase().split(/[\s,]+/, 3);
  try {
    return encodings.reduceRight(decompress, body);
  } catch (error) {
    const tooLarge = error instanceof RangeError;
    throw new Problem(tooLarge ? "The page is too large to read." : "The page arrived damaged.", { cause: error });
  }
}
