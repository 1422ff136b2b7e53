import type { Piece } from "../../shared/change.ts";
import type { PageRow } from "../../shared/views.ts";
import { compare } from "../actions/pages.ts";
import { LinkButton } from "../controls/Button.tsx";
import { useAnswer } from "../state/useAnswer.ts";
import { leadIn } from "../words.ts";
import { Pieces } from "./Pieces.tsx";

const LEAD_IN = 50;

/** A long paragraph starts shortly before its first change, so that the change is in sight. */
function fromFirstChange(pieces: Piece[]): Piece[] {
  const [first, ...rest] = pieces;
  return first?.kind === "same" ? [{ ...first, text: leadIn(first.text, LEAD_IN) }, ...rest] : pieces;
}

/** The first changes of a page, for the pane. */
export function Glimpse({ page }: { page: PageRow }) {
  const rows = useAnswer("difference", page.id).value?.rows.filter(({ kind }) => kind !== "same" && kind !== "ignored");
  if (!rows?.length) return null;
  // Of a page that was rewritten, the first rows would all be removals.
  const first = rows[0]!;
  const second = rows.find(({ kind }) => kind !== first.kind) ?? rows[1];
  const shown = second ? [first, second] : [first];
  return (
    <div className="glimpse stack">
      {shown.map(({ pieces }, index) => (
        <p key={index} className="quote">
          <Pieces pieces={fromFirstChange(pieces)} />
        </p>
      ))}
      {page.concern === "off-topic" && <LinkButton onClick={() => compare(page)}>See what changed</LinkButton>}
    </div>
  );
}
