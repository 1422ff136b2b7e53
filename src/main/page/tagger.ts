/** Noun, adjective or neither. Proper nouns are nouns. */
export type Tag = "N" | "A" | "";

export interface Tagger {
  tag(tokens: string[]): Tag[];
  stem: (word: string) => string;
}

const tagOf = (pos: unknown): Tag => (pos === "NOUN" || pos === "PROPN" ? "N" : pos === "ADJ" ? "A" : "");

export async function loadTagger(): Promise<Tagger> {
  const [{ default: wink }, { default: model }] = await Promise.all([
    import("wink-nlp"),
    import("wink-eng-lite-web-model"),
  ]);
  // Entities go unused. Their models are slow to load, and one of them doubles in size each time.
  const unused = () => ({ machines: [], transformers: [] });
  const nlp = wink({ ...model, ner: unused, metaCER: unused } as typeof model, ["pos"]);
  return {
    stem: (model.addons as Pick<Tagger, "stem">).stem,
    tag(tokens) {
      const read = nlp.readDoc(tokens.join(" ")).tokens();
      // oxlint-disable-next-line typescript/unbound-method
      const [values, tags] = [read.out(), read.out(nlp.its.pos)];
      let next = 0;
      // wink splits some tokens further. "well-known" goes by its end, and "Earth's" by its start.
      return tokens.map((token) => {
        const first = next;
        for (let length = 0; length < token.length && next < values.length;) length += values[next++]!.length;
        return tagOf(tags[next - first > 1 && token.includes("-") ? next - 1 : first]);
      });
    },
  };
}
