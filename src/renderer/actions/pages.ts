/** What she can do to pages. */
import type { PageRow } from "../../shared/views.ts";
import { counted } from "../../shared/words.ts";
import { call } from "../bridge.ts";
import { openDialog } from "../state/dialogs.ts";
import { edit } from "../state/library.ts";
import { select, showPath } from "../state/place.ts";
import { hostOf } from "../words.ts";
import { check, copy, openInBrowser, present, preview } from "./library.ts";
import type { Menu } from "./menus.ts";

export const idsOf = (rows: PageRow[]): number[] => rows.map(({ id }) => id);

/** Only a page that was read has a text to accept. */
export const canApprove = (row: PageRow): boolean => !row.approved && row.change !== null && !row.offTopic;

/** "Fix all" may find this page at another address. */
export const mayHaveMoved = ({ concern, reason }: PageRow): boolean =>
  concern === "broken" || concern === "moved" || (concern === "unverified" && reason === "no-such-host");

export async function approve(rows: PageRow[]): Promise<boolean> {
  const ids = idsOf(rows.filter(canApprove));
  return ids.length > 0 && edit(call("approve", ids), `Approved ${counted(ids.length, "page")}`);
}

export const replace = (row: PageRow): void => openDialog("ReplaceDialog", { row });
export const compare = (row: PageRow, versionId?: number): void =>
  openDialog("ComparisonDialog", { pageId: row.id, versionId });
export const readSaved = (row: PageRow): void => openDialog("SavedTextDialog", { pageId: row.id });

export const followMove = (row: PageRow, url: string): void =>
  void edit(call("replace", [{ pageId: row.id, url, kind: "copy" }]), "Link replaced");

export const markBelonging = (row: PageRow): void =>
  void edit(call("markBelonging", [row.id]), "Marked as belonging to this path");

export function vouch(row: PageRow, scope: "page" | "site"): void {
  const subject = scope === "site" ? hostOf(row.url) : "this link";
  void edit(call("vouch", row.id, scope, true), `You vouched for ${subject}`);
}

export const pin = (pageId: number, passage: string): Promise<boolean> =>
  edit(call("editPage", pageId, { pin: passage }), passage ? "Passage pinned" : "Passage unpinned");

export const ignorePart = (pageId: number, text: string, ignored: boolean): void =>
  void edit(call("ignorePart", pageId, text, ignored), ignored ? "This part is now ignored" : "This part counts again");

export const addPages = (pathId: number, text: string): Promise<boolean> =>
  edit(call("addPages", pathId, text).then((ids) => select(ids.slice(-1))));

export const movePages = (ids: number[], pathId: number, name: string): Promise<boolean> =>
  edit(call("movePages", ids, pathId, null), `Moved ${counted(ids.length, "page")} to ${name}`);

export const deletePages = (rows: PageRow[]): void =>
  void edit(call("deletePages", idsOf(rows)), `Removed ${counted(rows.length, "page")}`);

const copyAddresses = (rows: PageRow[]): void =>
  copy(rows.map(({ url }) => url).join("\n"), counted(rows.length, "address", "addresses"));

export function pageMenu(rows: PageRow[]): Menu {
  const only = rows.length === 1 ? rows[0] : undefined;
  return [
    only
      ? [
          { label: "Preview", run: () => preview(only.url) },
          { label: "Open in my browser", run: () => openInBrowser(only.url) },
          { label: "Present from here", run: () => present(only.pathId, only.id) },
          { label: "Show in its path", run: () => showPath(only.pathId, [only.id]) },
        ]
      : [],
    [
      { label: "Check now", run: () => check({ pageIds: idsOf(rows) }) },
      rows.some(canApprove) && { label: "Approve", run: () => approve(rows) },
      !!only && only.change !== null && { label: "Compare versions…", run: () => compare(only) },
      !!only && { label: "Replace…", run: () => replace(only) },
    ],
    [
      { label: only ? "Copy address" : "Copy addresses", run: () => copyAddresses(rows) },
      { label: "Move to another path…", run: () => openDialog("MoveDialog", { rows }) },
      { label: "Remove from path", run: () => deletePages(rows) },
    ],
  ];
}
