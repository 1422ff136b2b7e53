import { useMemo, useState } from "react";
import type { PageRow } from "../../shared/views.ts";
import { usePlace } from "../state/place.ts";

export interface Selection {
  ids: number[];
  /** Never empty. */
  selected: number[];
  /** The selected rows, in the list's order. */
  chosen: PageRow[];
  /** The position of the row that has the keyboard. */
  cursor: number;
}

/** When the selected page leaves the list, because she removed it or dealt with it, the one in its place is next. */
export function useSelection(rows: PageRow[]): Selection {
  const wanted = usePlace((place) => place.selected);
  const ids = useMemo(() => rows.map(({ id }) => id), [rows]);
  const [last, setLast] = useState({ id: ids[0]!, cursor: 0 });

  const present = new Set(ids);
  const selected = wanted.filter((id) => present.has(id));
  // Staying on the same page matters while a check reorders the list under a note that she is typing.
  if (selected.length === 0)
    selected.push(present.has(last.id) ? last.id : ids[Math.min(last.cursor, ids.length - 1)]!);
  const id = selected.at(-1)!;
  const cursor = ids.indexOf(id);
  if (id !== last.id || cursor !== last.cursor) setLast({ id, cursor });

  const isSelected = new Set(selected);
  return { ids, selected, cursor, chosen: rows.filter((row) => isSelected.has(row.id)) };
}
