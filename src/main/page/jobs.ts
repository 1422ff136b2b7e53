import type { PageText } from "../../shared/content.ts";
import { analyse } from "./analyse.ts";
import { pack, type Packed } from "./pack.ts";

export async function packText(text: PageText): Promise<{ checksum: string; content: Packed }> {
  const content = await analyse(text);
  return { checksum: content.signature.checksum, content: pack(content) };
}
