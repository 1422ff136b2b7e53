import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { readFiles, repairCopy } from "./jobs.ts";
import { canRepair } from "./kinds.ts";
import { saved, urlsOf } from "./testing/files.ts";

const folder = resolve(import.meta.dirname, "../../../../shared/imports");
const samples = existsSync(folder) ? JSON.parse(readFileSync(`${folder}/expected.json`, "utf8")) : [];

/** Written without a scheme, and so not among the expected addresses, though it is to be offered. */
const SCHEMELESS = { "canvas-repacked.imscc": ["https://youtube.com/watch?v=1234ABCD"] };

describe.skipIf(samples.length === 0)("real files", () => {
  test.each(samples)("$file gives its addresses, none lost, altered or invented", async (sample) => {
    const expected = [...sample.urls, ...(sample.urls_in_page_text ?? []), ...(SCHEMELESS[sample.file] ?? [])];
    expect(new Set(urlsOf(await readFiles([`${folder}/${sample.file}`])))).toEqual(new Set(expected));
  });

  test.each(samples.filter(({ file }) => canRepair(file)))(
    "$file is repaired one address at a time",
    async ({ file }) => {
      const before = urlsOf(await readFiles([`${folder}/${file}`]));
      const to = "https://new.example/a,b;c?x=1&copy=(2)#part";
      for (const from of new Set([before[0], before[before.length >> 1], before.at(-1)])) {
        const { bytes, changed } = await repairCopy(`${folder}/${file}`, [{ from, to }]);
        expect(changed).toBeGreaterThan(0);
        expect(urlsOf(await readFiles([saved(file, bytes)]))).toEqual(before.map((url) => (url === from ? to : url)));
      }
    },
  );
});
