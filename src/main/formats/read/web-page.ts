import { decodeBuffer } from "encoding-sniffer";
import type { Found } from "../../../shared/exchange.ts";
import { parsePage } from "../../page/parse.ts";
import { isBookmarkFile } from "./bookmarks.ts";
import { readBytes, titleOf } from "./file.ts";
import { readHtml } from "./html.ts";
import { untraced } from "./passage.ts";
import { newReading } from "./reading.ts";
import { foundIn } from "./sources.ts";

export async function readWebPage(bytes: Uint8Array, contentType: string | undefined, url: string): Promise<Found> {
  const { hostname, pathname } = new URL(url);
  const title = titleOf(pathname) || hostname;
  const transportLayerEncodingLabel = /charset="?([\w-]+)/i.exec(contentType ?? "")?.[1];
  const isHtml = !contentType || /html/i.test(contentType);
  const html = isHtml
    ? decodeBuffer(Buffer.from(bytes), { defaultEncoding: "utf-8", transportLayerEncodingLabel })
    : "";
  if (!html || html.startsWith("%PDF-") || isBookmarkFile(html))
    return foundIn(await readBytes(Buffer.from(bytes), pathname), url, title);

  const reading = readHtml(untraced(html), newReading("headings"), { base: url });
  const { links } = await parsePage(bytes, contentType, url);
  const menus = new Set(
    links.some(({ main }) => main) ? links.filter(({ main }) => !main).map((link) => link.url) : [],
  );
  reading.links = reading.links.filter((link) => {
    const inMenu = menus.has(new URL(link.url).href);
    if (inMenu)
      reading.skipped.push({ text: link.url, why: "It is in the site’s menus, not in the page’s own content." });
    return !inMenu;
  });
  return foundIn(reading, url, title);
}
