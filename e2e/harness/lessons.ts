import type { App } from "./app.ts";

/** A page with enough text to be read as an article. */
export const article = (title: string, more = ""): string => `<!doctype html>
<html lang="en"><title>${title}</title><body style="font: 18px/1.5 Georgia; max-width: 40em; margin: 2em auto"><main>
<h1>${title}</h1>
<p>${title} are shaped by running water, which carries sand and gravel from the hills down to the sea.</p>
<p>Where the river slows, it drops its load, and over many years the valley floor grows flat and fertile.</p>
<p>Farmers have settled on such flood plains for thousands of years, in spite of the danger of high water.</p>
${more}</main></body></html>`;

/** Makes a path of these addresses, and waits until each has been read. */
export async function checkedPath(app: App, urls: string[]): Promise<{ pathId: number; pageIds: number[] }> {
  const pathId = await app.call("createPath", "Rivers and valleys");
  const pageIds = await app.call("addPages", pathId, urls.join("\n"));
  await app.call("check", { pathIds: [pathId] });
  return { pathId, pageIds };
}
