import type { IgnoredPart } from "../../shared/change.ts";
import type { PageText } from "../../shared/content.ts";
import { align, type Aligned } from "./align.ts";

/** What became of one block of the main content. */
export interface Edit {
  kind: "same" | "added" | "removed" | "modified" | "moved" | "ignored";
  /** The new block, or for "removed" the old one. */
  block: Aligned;
  /** Words taken out of it, by the word of `block` before which they stood. */
  cuts: Map<number, Cut[]>;
}

export interface Cut {
  block: Aligned;
  start: number;
  end: number;
}

export interface Edits {
  /** In reading order. */
  edits: Edit[];
  old: Aligned[];
  now: Aligned[];
}

export function editsOf(before: PageText, after: PageText, ignored: IgnoredPart[]): Edits {
  const [old, now] = align(before, after, ignored);
  const ofNow = new Map(now.map((block) => [block, { kind: kindOf(block), block, cuts: new Map() } as Edit]));
  const removedAfter = new Map<Edit | undefined, Edit[]>();
  let last: Edit | undefined;
  for (const block of old) {
    const cuts = cutsOf(block);
    const homes = block.places?.map((place) => place && ofNow.get(place.block)) ?? [];
    if (cuts.length && !homes.some(Boolean)) {
      if (!removedAfter.has(last)) removedAfter.set(last, []);
      removedAfter.get(last)!.push({ kind: "removed", block, cuts: new Map() });
      continue;
    }
    let anchor = homes.findIndex(Boolean);
    for (const cut of cuts) {
      if (homes[cut.start - 1]) anchor = cut.start - 1;
      const edit = homes[anchor]!;
      if (edit.kind === "ignored") continue;
      const at = block.places![anchor]!.word + (anchor < cut.start ? 1 : 0);
      if (!edit.cuts.has(at)) edit.cuts.set(at, []);
      edit.cuts.get(at)!.push(cut);
      edit.kind = "modified";
    }
    if (!block.moved) last = (block.twin && ofNow.get(block.twin)) ?? homes.findLast(Boolean) ?? last;
  }
  const edits = [undefined, ...ofNow.values()].flatMap((edit) => [
    ...(edit ? [edit] : []),
    ...(removedAfter.get(edit) ?? []),
  ]);
  return { edits, old, now };
}

function kindOf({ ignored, moved, places }: Aligned): Edit["kind"] {
  if (ignored) return "ignored";
  if (moved) return "moved";
  if (!places || places.every(Boolean)) return "same";
  return places.some(Boolean) ? "modified" : "added";
}

/** The stretches of a block's words that the other version lacks. */
export function cutsOf(block: Aligned): Cut[] {
  const cuts: Cut[] = [];
  block.places?.forEach((place, at) => {
    if (place) return;
    if (cuts.at(-1)?.end === at) cuts.at(-1)!.end++;
    else cuts.push({ block, start: at, end: at + 1 });
  });
  return cuts;
}
