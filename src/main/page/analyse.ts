import type { Content, PageText } from "../../shared/content.ts";
import { keyphrasesOf } from "./keyphrases.ts";
import type { Parsed } from "./parse.ts";
import { read } from "./reading.ts";
import { signatureOf } from "./signature.ts";
import { termsAndKeywords } from "./terms.ts";

/** Adds the signature, both keyphrase lists and the terms, and drops what is not stored. */
export async function analyse(page: PageText | Parsed): Promise<Content> {
  const { format, title, language, links, fileChecksum } = page;
  const body = await read(
    page.blocks.filter((block) => block.main),
    language,
  );
  const inTitle = await read([{ kind: "heading", text: title, main: true }], language);
  const { terms, keywords } = termsAndKeywords(body);
  return {
    format,
    title,
    language,
    blocks: page.blocks.map(({ kind, text, main }) => ({ kind, text, main })),
    links,
    ...(fileChecksum && { fileChecksum }),
    signature: signatureOf(page, keywords),
    keyphrases: keyphrasesOf(body, inTitle),
    terms,
  };
}
