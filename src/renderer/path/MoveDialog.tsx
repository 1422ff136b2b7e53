import { useState } from "react";
import type { PageRow } from "../../shared/views.ts";
import { counted } from "../../shared/words.ts";
import { idsOf, movePages } from "../actions/pages.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { useAnswer } from "../state/useAnswer.ts";
import { pathName } from "../words.ts";

export function MoveDialog({ rows }: { rows: PageRow[] }) {
  const { value: overview } = useAnswer("overview");
  const [chosenId, choose] = useState<number>();
  const others = overview?.paths.filter(({ id }) => rows.some(({ pathId }) => pathId !== id)) ?? [];
  const target = others.find(({ id }) => id === chosenId) ?? others[0];
  const courses = new Map(overview?.courses.map(({ id, name }) => [id, name]));

  return (
    <Dialog
      title={`Move ${counted(rows.length, "page")}`}
      size="small"
      action={{ label: "Move", disabled: !target, run: () => movePages(idsOf(rows), target!.id, pathName(target!)) }}
    >
      {overview && !target && <p>There is no other path yet. Make one with “New path”.</p>}
      {target && (
        <label className="labelled">
          To the end of
          <select
            className="field"
            autoFocus
            value={target.id}
            onChange={(event) => choose(Number(event.target.value))}
          >
            {others.map((path) => (
              <option key={path.id} value={path.id}>
                {pathName(path)}
                {path.courseId !== null && ` (${courses.get(path.courseId)})`}
              </option>
            ))}
          </select>
        </label>
      )}
    </Dialog>
  );
}
