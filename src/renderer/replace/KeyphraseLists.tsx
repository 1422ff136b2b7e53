import type { Keyphrases } from "../../shared/content.ts";
import { Chips } from "../controls/Chips.tsx";

const SHOWN = 10;

export function KeyphraseLists({ keyphrases: { exact, similar } }: { keyphrases: Keyphrases }) {
  const lists = Object.entries({ "For finding a copy": exact, "For finding similar pages": similar });
  if (exact.length + similar.length === 0) return null;
  return (
    <div className="stack">
      <h3>Keyphrases</h3>
      {lists.map(
        ([label, phrases]) =>
          phrases.length > 0 && (
            <div key={label} className="stack">
              <p className="hint">{label}</p>
              <Chips label={label} words={phrases.slice(0, SHOWN).map(({ text }) => text)} />
            </div>
          ),
      )}
    </div>
  );
}
