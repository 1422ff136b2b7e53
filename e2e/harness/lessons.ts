import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { App } from "./app.ts";

/** A page with enough text to be read as an article. */
export const article = (title: string, more = ""): string => `<!doctype html>
<html lang="en"><title>${title}</title><body style="font: 18px/1.5 Georgia; max-width: 40em; margin: 2em auto"><main>
<h1>${title}</h1>
<p>${title} are shaped by running water, which carries sand and gravel from the hills down to the sea.</p>
<p>Where the river slows, it drops its load, and over many years the valley floor grows flat and fertile.</p>
<p>Farmers have settled on such flood plains for thousands of years, in spite of the danger of high water.</p>
${more}</main></body></html>`;

interface Made {
  pathId: number;
  pageIds: number[];
}

/** Makes a path by an import. `addPages` would start a reading of its own, which could end at any point of the test. */
export async function unreadPath(app: App, name: string, urls: string[]): Promise<Made> {
  const { token } = await app.call("previewImport", { text: urls.join("\n") });
  const pathId = (await app.call("finishImport", token, []))[0]!;
  await app.call("editPaths", [pathId], { name });
  return { pathId, pageIds: (await app.call("path", pathId)).rows.map(({ id }) => id) };
}

export async function checkedPath(app: App, urls: string[]): Promise<Made> {
  const { pathId, pageIds } = await unreadPath(app, "Rivers and valleys", urls);
  await app.call("check", { pathIds: [pathId] });
  return { pathId, pageIds };
}

/** A file of one path, "Glaciers". */
export function writeTable(folder: string, siteUrl: string): string {
  const file = join(folder, "week 1.csv");
  writeFileSync(file, `path,url,title\nGlaciers,${siteUrl}/ice,How ice moves\n`);
  return file;
}
