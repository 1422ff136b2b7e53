import type { ReactNode } from "react";
import { useCommand } from "../actions/commands.ts";
import { approve, replace } from "../actions/pages.ts";
import { ManyPages } from "../page/ManyPages.tsx";
import { PagePane } from "../page/PagePane.tsx";
import { select } from "../state/place.ts";
import { type ListProps, PageList } from "./PageList.tsx";
import { useSelection } from "./useSelection.ts";

/** A list of pages, and beside it what is selected. */
export function Pages({ above, below, ...list }: ListProps & { above?: ReactNode; below?: ReactNode }) {
  const selection = useSelection(list.rows);
  const row = list.rows[selection.cursor]!;
  useCommand("approve", () => approve(selection.chosen));
  useCommand("replace", () => replace(row));
  return (
    <div className="fill">
      <div className="list-column">
        {above}
        <PageList {...list} selection={selection} />
        {below}
      </div>
      {/* Once she works on a page it stays selected, even if a check reorders the list under her. */}
      <section className="pane" aria-label="Selected page" onFocus={() => select(selection.selected)}>
        {selection.chosen.length > 1 ? <ManyPages rows={selection.chosen} /> : <PagePane id={row.id} />}
      </section>
    </div>
  );
}
