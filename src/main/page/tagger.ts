import { LONGEST_WORD } from "./limits.ts";

/** Noun, adjective or neither. Proper nouns are nouns. */
export type Tag = "N" | "A" | "";

export interface Tagger {
  tag(tokens: string[]): Tag[];
  stem: (word: string) => string;
  isStopWord(word: string): boolean;
}

const TAGS: Record<string, Tag> = { NOUN: "N", PROPN: "N", ADJ: "A" };

export async function loadTagger(): Promise<Tagger> {
  const [{ default: wink }, { default: model }] = await Promise.all([
    import("wink-nlp"),
    import("wink-eng-lite-web-model"),
  ]);
  // Custom entities go unused, and their model doubles in size each time that it is loaded.
  const nlp = wink({ ...model, metaCER: () => ({ transformers: [] }) } as typeof model, ["pos"]);
  return {
    stem: (model.addons as { stem: (word: string) => string }).stem,
    // oxlint-disable-next-line typescript/unbound-method
    isStopWord: (word) => Boolean(nlp.readDoc(word).tokens().out(nlp.its.stopWordFlag).every(Boolean)),
    tag(tokens) {
      const given = tokens.map((token) => (token.length > LONGEST_WORD ? "," : token));
      const read = nlp.readDoc(given.join(" ")).tokens();
      // oxlint-disable-next-line typescript/unbound-method
      const [values, tags] = [read.out(), read.out(nlp.its.pos)];
      let next = 0;
      // wink splits some tokens further, as "well-known" and "Earth's". A compound goes by its end, a possessive by its start.
      return given.map((token) => {
        const first = next;
        for (let length = 0; length < token.length && next < values.length;) length += values[next++]!.length;
        return TAGS[tags[next - first > 1 && !token.includes("-") ? first : next - 1]!] ?? "";
      });
    },
  };
}
