import { call } from "../bridge.ts";
import { attempt } from "../state/library.ts";

export interface Action {
  label: string;
  run: () => unknown;
}

/** Groups of actions, for a native context menu or a "More" button. `false` leaves an action out. */
export type Menu = (Action | false)[][];

export const groupsOf = (menu: Menu): Action[][] =>
  menu.map((group) => group.filter((action) => action !== false)).filter((group) => group.length > 0);

export function showContextMenu(menu: Menu): void {
  const groups = groupsOf(menu);
  const items = groups.flatMap((group) => [null, ...group.map(({ label }) => ({ id: label, label }))]).slice(1);
  void attempt(
    call("contextMenu", items).then((chosen) =>
      groups
        .flat()
        .find(({ label }) => label === chosen)
        ?.run(),
    ),
  );
}
