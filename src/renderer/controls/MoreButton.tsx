import { Ellipsis } from "lucide-react";
import type { Menu } from "../actions/menus.ts";
import { openDialog } from "../state/dialogs.ts";
import { Button } from "./Button.tsx";

export function MoreButton({ title, menu, quiet }: { title: string; menu: Menu; quiet?: boolean }) {
  return (
    <Button
      icon={Ellipsis}
      title={title}
      quiet={quiet}
      aria-haspopup="menu"
      onClick={({ currentTarget }) => openDialog("MoreMenu", { title, menu, trigger: currentTarget })}
    />
  );
}
