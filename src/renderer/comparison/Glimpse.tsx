import type { Piece } from "../../shared/change.ts";
import type { PageRow } from "../../shared/views.ts";
import { compare } from "../actions/pages.ts";
import { LinkButton } from "../controls/Button.tsx";
import { useAnswer } from "../state/useAnswer.ts";
import { Pieces } from "./Pieces.tsx";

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
  // Of a page that was rewritten, the first rows would all be removals.
  const first = rows[0]!;
  const second = rows.find(({ kind }) => kind !== first.kind) ?? rows[1];
  const shown = second ? [first, second] : [first];
  return (
    <div className="glimpse stack">
      {shown.map(({ kind, pieces }, index) => (
        <p key={index} className={`quote ${kind}`}>
          <Pieces pieces={fromFirstChange(pieces)} />
        </p>
      ))}
      {page.concern === "off-topic" && <LinkButton onClick={() => compare(page)}>See what changed</LinkButton>}
    </div>
  );
}
