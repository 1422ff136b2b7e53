import type { PageText } from "../../shared/content.ts";
import { NOTICE_TEXT, SCANT_TEXT, SHORT_TEXT } from "./limits.ts";
import { MARKS, PHRASES, type Sign, SIGN_IN_WORDS } from "./phrases.ts";

export type { Sign };

type Page = Pick<PageText, "title" | "blocks" | "links"> & { hasPasswordField?: boolean };

const SIGNS = Object.keys(PHRASES) as Sign[];
/** A shorter block is a label or an entry in a menu. */
const SENTENCE = 60;

const plain = (text: string) => text.slice(0, SHORT_TEXT).toLowerCase().replaceAll("’", "'");

/** How much the page has to say for itself. */
export function proseOf({ blocks }: Pick<Page, "blocks">): number {
  let prose = 0;
  for (const { main, text } of blocks) {
    const size = main ? Buffer.byteLength(text) : 0;
    if (size >= SENTENCE) prose += size;
  }
  return prose;
}

function headlinesOf({ title, blocks }: Page): string[] {
  const headings = blocks.filter((block) => block.kind === "heading" && block.main).slice(0, 2);
  return [title, ...headings.map((block) => block.text)]
    .flatMap((line) => plain(line).split(/\s[-–—|:·•»/]{1,2}\s|[|!]/))
    .map((part) => part.replace(/^\s*(?:sorry|oops|whoops)\W*|[.…?\s]{1,9}$/g, "").trim());
}

function openingOf({ title, blocks }: Page, prose: number): string {
  // On a page that says so little, what counts as main content is close to chance.
  const own = prose < SCANT_TEXT && blocks.length < 40 ? blocks : blocks.filter((block) => block.main);
  return plain([title, ...own.slice(0, 40).map((block) => block.text.slice(0, SHORT_TEXT))].join(" "));
}

/**
 * What a page is, if it plainly stands in for another. Only short pages qualify, so that an article about error
 * pages or captchas does not. `markup` is the start of its source, where the caller has it.
 */
export function signOf(page: Page, markup = ""): Sign | null {
  const prose = proseOf(page);
  if (prose > SHORT_TEXT) return null;
  const headlines = headlinesOf(page);
  const opening = openingOf(page, prose);
  const said = SIGNS.filter((sign) => PHRASES[sign].sentence.test(opening));
  const headed = SIGNS.filter((sign) => headlines.some((line) => PHRASES[sign].headline.test(line)));
  const sign = SIGNS.find((sign) =>
    headed.includes(sign)
      ? prose < NOTICE_TEXT || said.includes(sign)
      : said.includes(sign) && prose < (headed.length ? NOTICE_TEXT : 2 * SCANT_TEXT),
  );
  if (sign) return sign;
  if (prose >= NOTICE_TEXT) return null;
  if (
    page.hasPasswordField &&
    (page.blocks.length < 8 ? prose < SCANT_TEXT : headlines.some((line) => SIGN_IN_WORDS.test(line)))
  )
    return "sign-in";
  const bareListing = headlines[0] === "index of /" && page.links.every(({ url }) => /\?|cgi-bin|litespeed/.test(url));
  return bareListing ? "parked" : (MARKS.find(([mark]) => mark.test(markup))?.[1] ?? null);
}

/** What a page's words suggest, however long it is. It counts only when its host gives it for every address. */
export function hintOf(page: Page): Sign | null {
  const prose = proseOf(page);
  const headlines = headlinesOf(page);
  if (/\bdomain\b.{0,40}\bfor sale\b/.test(plain(page.title))) return "parked";
  const opening = openingOf(page, prose);
  const suggests = (sign: Sign) =>
    (sign === "parked" || prose < SHORT_TEXT) &&
    (PHRASES[sign].sentence.test(opening) || headlines.some((line) => PHRASES[sign].headline.test(line)));
  return SIGNS.find(suggests) ?? null;
}

const ASKS_FOR_SCRIPTS =
  /(?:enabl|turn on|activ|aktivier|habilit|requir|need)[^.]{0,40}javascript|javascript[^.]{0,40}(?:[ae]bled|requir|activ|aktivier|turned)|^(?:loading|please wait|chargement|cargando|wird geladen)\b/i;
const EMPTY_MOUNT =
  /<(?:div|main)[^<>]{0,80}\bid=["']?(?:root|app|__next|__nuxt|___gatsby|app-root|react-root)\b[^<>]{0,200}>\s{0,200}<\/|<app-root/;

const BUNDLE = /<script[^<>]{0,200}(?:type=["']?module|(?:bundle|chunk|[.-][\da-f]{8,32})\.js)/;

/** Whether the page's content is still to be written by its scripts. */
export function isShell(page: Page & { scripts: number }, markup: string): boolean {
  if (page.scripts === 0 || proseOf(page) >= SCANT_TEXT) return false;
  const main = page.blocks.filter((block) => block.main);
  const own = main.filter((block) => !ASKS_FOR_SCRIPTS.test(block.text));
  if (own.length === 0 || EMPTY_MOUNT.test(markup)) return true;
  if (proseOf({ blocks: own }) > 0) return false;
  const isApp = BUNDLE.test(markup) || page.blocks.some((block) => ASKS_FOR_SCRIPTS.test(block.text));
  return isApp && own.every((block) => block.kind !== "heading");
}
