import type { PageRow } from "../../shared/views.ts";
import { Button } from "../controls/Button.tsx";
import { Gradually } from "../controls/Gradually.tsx";
import { Marker } from "../list/Marker.tsx";
import { nextStep } from "../page/nextStep.ts";

/** Pages, each with its one obvious next action. */
export function StepList({ title, rows }: { title: string; rows: PageRow[] }) {
  if (rows.length === 0) return null;
  return (
    <div className="stack" role="group" aria-label={title}>
      <h3>{title}</h3>
      <div className="card">
        <Gradually items={rows}>
          {(row) => {
            const [action] = nextStep(row).actions;
            return (
              <div key={row.id} className="line">
                <Marker row={row} />
                <div className="grow">
                  <p className="row-title clipped">{row.title}</p>
                  <p className="hint">{row.sentence}</p>
                </div>
                {action && (
                  <Button small onClick={action.run}>
                    {action.label}
                  </Button>
                )}
              </div>
            );
          }}
        </Gradually>
      </div>
    </div>
  );
}
