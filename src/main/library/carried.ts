/** Paths between the formats and the store. Saved text is packed here, in a worker, and crosses threads that way. */
import type { PageText } from "../../shared/content.ts";
import type { Found, PortablePage, PortablePath, Skipped } from "../../shared/exchange.ts";
import { unpack } from "../page/pack.ts";
import type { Version } from "../store/versions.ts";

export interface CarriedPage extends Omit<PortablePage, "saved"> {
  saved?: { versions: Version[]; original: number; approved: number; latest: number };
}

export interface CarriedPath extends Omit<PortablePath, "pages"> {
  pages: CarriedPage[];
}

export interface Brought {
  paths: CarriedPath[];
  skipped: Skipped[];
}

async function packedPage({ saved, ...page }: PortablePage): Promise<CarriedPage> {
  if (!saved) return page;
  const { packText } = await import("../page/jobs.ts");
  const versions: Version[] = [];
  for (const { at, text } of saved.versions) versions.push({ at, title: text.title, ...(await packText(text)) });
  return { ...page, saved: { ...saved, versions } };
}

export async function packed({ paths, skipped }: Found): Promise<Brought> {
  const carried: CarriedPath[] = [];
  for (const path of paths) {
    const pages: CarriedPage[] = [];
    for (const page of path.pages) pages.push(await packedPage(page));
    carried.push({ ...path, pages });
  }
  return { paths: carried, skipped };
}

function textOf({ content }: Version): PageText {
  const { signature: _signature, keyphrases: _keyphrases, terms: _terms, ...text } = unpack(content);
  return text;
}

export function unpacked(path: CarriedPath): PortablePath {
  const pages = path.pages.map(({ saved, ...page }) =>
    saved
      ? {
          ...page,
          saved: { ...saved, versions: saved.versions.map((version) => ({ at: version.at, text: textOf(version) })) },
        }
      : page,
  );
  return { ...path, pages };
}
