import type { Piece } from "../../shared/change.ts";
import type { PageRow } from "../../shared/views.ts";
import { useAnswer } from "../state/useAnswer.ts";
import { Pieces } from "./Pieces.tsx";

const ROWS = 2;
const LEAD_IN = 50;

/** A long paragraph starts shortly before its first change, so that the change is in sight. */
function fromFirstChange(pieces: Piece[]): Piece[] {
  const [first, ...rest] = pieces;
  if (first?.kind !== "same" || first.text.length <= LEAD_IN) return pieces;
  return [{ kind: "same", text: `… ${first.text.slice(-LEAD_IN).replace(/^\S*\s/, "")}` }, ...rest];
}

/** The first changes of a page, for the pane. */
export function Glimpse({ page }: { page: PageRow }) {
  const rows = useAnswer("difference", page.id).value?.rows.filter(({ kind }) => kind !== "same" && kind !== "ignored");
  if (!rows?.length) return null;
  return (
    <div className="glimpse stack">
      {rows.slice(0, ROWS).map(({ pieces }, index) => (
        <p key={index} className="quote">
          <Pieces pieces={fromFirstChange(pieces)} />
        </p>
      ))}
    </div>
  );
}
