/** What each call may be given. The types make a call or a field that is missing here fail to compile. */
import { z } from "zod";
import type { Api, MenuItem, Replacement } from "../../shared/api.ts";
import { ENGINES } from "../../shared/recovery.ts";
import type { Area, ViewerApi } from "../../shared/viewer.ts";

type Calls = Record<string, (...args: never[]) => unknown>;
type Checks<Called> = {
  [Name in keyof Called]: Called[Name] extends (...args: infer Args) => unknown ? z.ZodType<Args> : never;
};
type Argument<Name extends keyof Api, At extends number> = NonNullable<Parameters<Api[Name]>[At]>;

const fields = <Shape>(shape: { [Key in keyof Required<Shape>]: z.ZodType<Shape[Key]> }) =>
  z.strictObject(shape) as unknown as z.ZodType<Shape>;

const none = z.tuple([]);
const id = z.int().nonnegative();
const ids = z.array(id);
const text = z.string();
const flag = z.boolean();
const engine = z.enum(ENGINES);

export const API_CHECKS: Checks<Api> = {
  overview: none,
  path: z.tuple([id]),
  attention: none,
  page: z.tuple([id]),
  search: z.tuple([text]),
  difference: z.tuple([id, id.optional()]),
  savedText: z.tuple([id, id.optional()]),
  lesson: z.tuple([id]),

  createPath: z.tuple([text, text.optional()]),
  editPaths: z.tuple([
    ids,
    fields<Argument<"editPaths", 1>>({
      name: text.optional(),
      course: text.nullish(),
      classDate: text.nullish(),
      putAway: flag.optional(),
    }),
  ]),
  duplicatePath: z.tuple([id]),
  deletePaths: z.tuple([ids]),
  renameCourse: z.tuple([id, text]),
  addPages: z.tuple([id, text]),
  editPage: z.tuple([
    id,
    fields<Argument<"editPage", 1>>({ title: text.optional(), annotation: text.optional(), pin: text.optional() }),
  ]),
  movePages: z.tuple([ids, id, id.nullable()]),
  deletePages: z.tuple([ids]),
  undo: none,
  redo: none,

  approve: z.tuple([ids]),
  markBelonging: z.tuple([ids]),
  ignorePart: z.tuple([id, text, flag]),
  vouch: z.tuple([id, z.enum(["page", "site"]), flag]),

  check: z.tuple([
    fields<Argument<"check", 0>>({ pathIds: ids.optional(), pageIds: ids.optional(), due: flag.optional() }).optional(),
  ]),
  cancelCheck: none,
  readyForClass: z.tuple([id]),

  recover: z.tuple([id, text.optional()]),
  suggest: z.tuple([id]),
  sureMatches: z.tuple([ids.optional()]),
  cancelRecovery: none,
  compareCandidate: z.tuple([id, text]),
  replace: z.tuple([
    z.array(
      fields<Replacement>({
        pageId: id,
        url: text,
        kind: z.enum(["copy", "archived", "saved", "similar", "typed"]),
        everywhere: flag.optional(),
      }),
    ),
  ]),
  testEngine: z.tuple([engine]),

  previewImport: z.tuple([
    z.union([z.strictObject({ files: z.array(text) }), z.strictObject({ text }), z.strictObject({ url: text })]),
  ]),
  finishImport: z.tuple([text, z.array(z.tuple([id, id]))]),
  fixes: none,
  tickFix: z.tuple([id, flag]),

  settings: none,
  // The library checks each setting, with a message that names it.
  changeSettings: z.tuple([z.looseObject({})]),
  backups: none,
  backUp: none,

  openSample: none,
  letTermPass: none,

  chooseImport: z.tuple([z.enum(["files", "folder"])]),
  exportPaths: z.tuple([ids, z.enum(["path", "bookmarks", "csv", "markdown", "report", "handout"])]),
  saveRepairedCopy: z.tuple([text]),
  chooseBackupFolder: none,
  restore: z.tuple([text.optional()]),
  preview: z.tuple([text]),
  openInBrowser: z.tuple([text]),
  present: z.tuple([id, id.optional()]),
  copy: z.tuple([text]),
  copyDiagnostics: none,
  contextMenu: z.tuple([z.array(fields<MenuItem>({ id: text, label: text, disabled: flag.optional() }).nullable())]),
  setKey: z.tuple([engine, text]),
  keys: none,
  ready: none,
};

export const VIEWER_CHECKS: Checks<ViewerApi> = {
  subject: none,
  isWithheldNow: z.tuple([id]),
  open: z.tuple([text.nullable(), id]),
  place: z.tuple([fields<Area>({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }).nullable()]),
  back: none,
  switchFocus: none,
  openInBrowser: z.tuple([text]),
  toggleFullScreen: none,
};

/** Makes the call that a window named, if there is such a call and the arguments fit it. */
export async function callChecked<Called>(
  checks: Checks<Called>,
  api: Called,
  name: unknown,
  args: unknown,
): Promise<unknown> {
  if (typeof name !== "string" || !Object.hasOwn(checks, name)) throw new Error(`There is no call ${String(name)}.`);
  const checked = checks[name as keyof Called].safeParse(args);
  if (!checked.success) throw new Error(`Bad arguments for ${name}: ${z.prettifyError(checked.error)}`);
  return (api as Calls)[name]?.(...(checked.data as never[]));
}
