import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { extract, pack, type Extract } from "tar-stream";
import { Problem } from "../../../shared/problem.ts";
import { MAX_ARCHIVE_ENTRIES, MAX_EXPANSION, MAX_UNPACKED_BYTES, tooMany } from "../limits.ts";
import { damaged, newBudget, type Archive } from "./archive.ts";

const CHUNK = 1024 * 1024;
/** Moodle's list of the parts: on each line a name, a kind, a size and a time. */
const INDEX = ".ARCHIVE_INDEX";

type Entry = Extract extends AsyncIterable<infer Each> ? Each : never;

const nameOf = (entry: Entry): string => entry.header.name.replace(/^\.\//, "");

async function eachEntry(file: string, size: number, visit: (entry: Entry) => Promise<unknown>): Promise<void> {
  const most = Math.max(2 * MAX_UNPACKED_BYTES, MAX_EXPANSION * size);
  const bomb = new Problem(`It unpacks to more than ${MAX_EXPANSION} times its size, which no real course does.`);
  const tar = extract();
  async function* counted(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    let unpacked = 0;
    for await (const chunk of chunks) {
      if ((unpacked += chunk.length) > most) throw bomb;
      yield chunk;
    }
  }
  async function visitAll(): Promise<void> {
    let count = 0;
    for await (const entry of tar) {
      if (++count > MAX_ARCHIVE_ENTRIES) throw tooMany("files", MAX_ARCHIVE_ENTRIES);
      if ((entry.header.size ?? 0) > most) throw bomb;
      await visit(entry);
      entry.resume();
    }
  }
  const unpacking = pipeline(
    createReadStream(file, { highWaterMark: CHUNK }),
    createGunzip({ chunkSize: CHUNK / 4 }),
    counted,
    tar,
  );
  // Either failure ends the other side too, and the one that is ours names the cause.
  const errors = (await Promise.allSettled([visitAll(), unpacking])).flatMap((end) =>
    end.status === "rejected" ? [end.reason] : [],
  );
  if (errors.length > 0) damaged(errors.find((error) => error instanceof Problem) ?? errors.at(-1));
}

/** A tar.gz has no index to seek by, so it streams past once and only the wanted parts are kept. */
export async function openTar(file: string, size: number, wanted: (name: string) => boolean): Promise<Archive> {
  const parts = new Map<string, Buffer>();
  const spend = newBudget();
  await eachEntry(file, size, async (entry) => {
    if (!wanted(nameOf(entry)) && nameOf(entry) !== INDEX) return;
    spend(entry.header.size ?? 0);
    parts.set(nameOf(entry), await buffer(entry));
  });

  async function repack(changed: Map<string, Buffer>): Promise<Uint8Array> {
    const index = parts
      .get(INDEX)
      ?.toString()
      .replace(/^([^\t\n]+)\tf\t\d+/gm, (line, name: string) =>
        changed.has(name) ? `${name}\tf\t${changed.get(name)!.length}` : line,
      );
    const output = pack();
    const bytes = buffer(output.pipe(createGzip({ chunkSize: CHUNK / 4 })));
    await eachEntry(file, size, async (entry) => {
      const fresh = nameOf(entry) === INDEX ? Buffer.from(index!) : changed.get(nameOf(entry));
      if (fresh || !entry.header.size) output.entry(entry.header, fresh ?? Buffer.alloc(0));
      else await pipeline(entry, output.entry(entry.header));
    });
    output.finalize();
    return bytes;
  }

  return { names: [...parts.keys()], bytes: async (name) => parts.get(name), repack, close() {} };
}
