import { Layers } from "lucide-react";
import type { PageRow } from "../../shared/views.ts";
import { counted } from "../../shared/words.ts";
import { groupsOf } from "../actions/menus.ts";
import { pageMenu } from "../actions/pages.ts";
import { Button } from "../controls/Button.tsx";
import { Empty } from "../controls/states.tsx";

export function ManyPages({ rows }: { rows: PageRow[] }) {
  const buttons = groupsOf(pageMenu(rows))
    .flat()
    .map(({ label, run }) => (
      <Button key={label} onClick={run}>
        {label}
      </Button>
    ));
  return (
    <Empty
      icon={Layers}
      title={`${counted(rows.length, "page")} selected`}
      actions={<div className="many-actions">{buttons}</div>}
    />
  );
}
