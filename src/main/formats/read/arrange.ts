/** From a file's links to paths. */
import type { PortablePage, PortablePath } from "../../../shared/exchange.ts";
import { spells } from "./addresses.ts";
import type { Link, Reading } from "./reading.ts";

type Naming = (link: Link) => [course: string, path: string];

/** The outermost folder is the course, if it holds folders. */
function byFolders(links: Link[], title: string): Naming {
  const courses = new Set(links.filter(({ trail }) => trail.length > 1).map(({ trail }) => trail[0]));
  return ({ trail: [top = title, ...inner] }) => [courses.has(top) ? top : "", inner.join(" > ") || top];
}

/** A document is split at the highest level of heading that parts its links. Headings above that name the course. */
function byHeadings(links: Link[], title: string): Naming {
  let above = "";
  for (let level = 0; ; level++) {
    const headings = new Set(links.flatMap(({ trail }) => trail[level] ?? []));
    const name = above || title;
    if (headings.size > 1) return ({ trail }) => [name, trail[level] ?? name];
    if (headings.size === 0) return () => ["", name];
    if (level === 0) [above = ""] = headings;
  }
}

export function arrange(reading: Reading, file: string | null, fileTitle: string): PortablePath[] {
  const title = reading.title || fileTitle;
  const naming: Naming =
    reading.layout === "paths"
      ? ({ trail: [course = "", path = ""] }) => [course, path]
      : (reading.layout === "folders" ? byFolders : byHeadings)(reading.links, title);
  const paths = new Map<string, PortablePath>();
  const pages = new Map<string, PortablePage>();
  for (const link of reading.links) {
    const [implied, name] = naming(link);
    const course = link.course ?? implied;
    const pathKey = `${course}\n${name}`;
    const path = paths.get(pathKey) ?? { name, ...(course && { course }), pages: [] };
    paths.set(pathKey, path);
    if (link.classDate) path.classDate ??= link.classDate;

    // An address that comes again is the same page, unless she wrote it another note.
    const pageKey = `${pathKey}\n${link.url}`;
    let page = pages.get(pageKey);
    if (!page || (page.annotation && link.annotation && page.annotation !== link.annotation)) {
      page = { url: link.url, title: "", annotation: "", places: [] };
      pages.set(pageKey, page);
      path.pages.push(page);
    }
    if (!(/^(?:https?:|www\.)/i.test(link.title) && spells(link.title, link.url))) page.title ||= link.title;
    page.annotation ||= link.annotation;
    const { where, sentence } = link;
    const last = page.places.at(-1);
    if (file && (last?.where !== where || last.sentence !== sentence)) page.places.push({ file, where, sentence });
  }
  return [...paths.values()];
}
