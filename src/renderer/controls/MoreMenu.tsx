import { use } from "react";
import { Menu as AriaMenu, MenuItem, MenuSection, Popover } from "react-aria-components";
import { groupsOf, type Menu } from "../actions/menus.ts";
import { CloseDialog } from "../state/dialogs.ts";

export function MoreMenu({ title, menu, trigger }: { title: string; menu: Menu; trigger: Element }) {
  const close = use(CloseDialog);
  return (
    <Popover
      className="menu"
      aria-label={title}
      triggerRef={{ current: trigger }}
      placement="bottom end"
      offset={4}
      isOpen
      onOpenChange={close}
    >
      <AriaMenu aria-label={title} autoFocus shouldFocusWrap onClose={close}>
        {groupsOf(menu).map((group, index) => (
          <MenuSection key={index}>
            {group.map(({ label, run }) => (
              <MenuItem key={label} onAction={run}>
                {label}
              </MenuItem>
            ))}
          </MenuSection>
        ))}
      </AriaMenu>
    </Popover>
  );
}
