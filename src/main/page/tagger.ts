import type { WinkMethods } from "wink-nlp";

export interface Word {
  text: string;
  stem: string;
  tag: "N" | "A" | "other" | "stop";
}

let nlp: Promise<WinkMethods> | undefined;

async function load() {
  const [wink, model] = await Promise.all([import("wink-nlp"), import("wink-eng-lite-web-model")]);
  return wink.default(model.default, ["pos"]);
}

export async function tag(text: string): Promise<Word[]> {
  const wink = await (nlp ??= load());
  const its = wink.its;
  const tokens = wink.readDoc(text.replace(/\S{40,}/g, ".")).tokens();
  // oxlint-disable-next-line typescript/unbound-method
  const [pos, stems, stops] = [tokens.out(its.pos), tokens.out(its.stem as never), tokens.out(its.stopWordFlag)];
  return tokens.out().map((value, at) => ({
    text: value.toLowerCase(),
    stem: (stems[at] as string).toLowerCase(),
    tag:
      stops[at] || !/^\p{L}./u.test(value)
        ? "stop"
        : pos[at] === "NOUN" || pos[at] === "PROPN"
          ? "N"
          : pos[at] === "ADJ"
            ? "A"
            : "other",
  }));
}
