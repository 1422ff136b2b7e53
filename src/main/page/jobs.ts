import type { PageText } from "../../shared/content.ts";
import { analyse } from "./analyse.ts";
import { type Draft, draftOf } from "./draft.ts";
import { pack, type Packed } from "./pack.ts";
import { vocabularyOf } from "./vocabulary.ts";

export async function packDraft(draft: Draft): Promise<Packed> {
  return pack(await analyse(draft), draft.compressedText);
}

export async function packText(text: PageText): Promise<{ checksum: string; content: Packed }> {
  const draft = draftOf(text);
  return { checksum: draft.signature.checksum, content: await packDraft(draft) };
}

export async function warmUp(): Promise<void> {
  await vocabularyOf("en");
}
