import { join } from "node:path";
import { _electron, expect, type ElectronApplication, type Page } from "playwright/test";
import { electronBinary, sandboxFlags } from "../../scripts/desktop.ts";
import type { Bridge, Command } from "../../src/shared/api.ts";

export const ROOT = join(import.meta.dirname, "../..");
const DIALOGS = join(import.meta.dirname, "dialogs.cjs");

/** Set by scripts/test-package.ts, to run the tests on a packed app. */
const packed = process.env.PATH_MANAGER_PACKED_APP;
export const PROGRAM = packed ?? electronBinary()!;
/** No test may touch the user's keychain. */
export const ARGUMENTS = [...sandboxFlags, "--password-store=basic", "--use-mock-keychain", ...(packed ? [] : [ROOT])];

type Choice = string | string[] | null;

interface Shown {
  title?: string;
  message?: string;
  detail?: string;
  defaultPath?: string;
  buttons?: string[];
}

declare global {
  /** See dialogs.cjs. */
  var native: {
    waiting: { shown: Shown; answer: (choice: Choice) => void }[];
    opened: string[];
    notified: { title: string; body: string }[];
  };
}

export interface App {
  electron: ElectronApplication;
  window: Page;
  /** Calls the main process as the window does. */
  call: Bridge["call"];
  /** Clicks the item of the native menu that sends this command. */
  menu(id: Command | "copy-diagnostics"): Promise<void>;
  /** Waits for a native dialog or context menu and answers it with files, a label, or null to cancel. */
  answer(choice: Choice): Promise<Shown>;
  /** Waits for a page whose address holds this: "reader/" is the preview's or reader's own part. */
  pageAt(part: string): Promise<Page>;
  /** The addresses sent to her browser. */
  opened(): Promise<string[]>;
  resize(width: number, height: number): Promise<void>;
  close(): Promise<void>;
}

/**
 * The inspector interrupts a busy main process to evaluate, and may then lose the result to the garbage collector
 * ("Resulting promise was garbage collected"). So each evaluation waits for a turn of the event loop of its own.
 */
export function evaluateBetweenTasks(electron: ElectronApplication): void {
  const evaluate = electron.evaluate.bind(electron);
  electron.evaluate = ((work: () => unknown, given: unknown) => {
    const source = `(modules, given) => new Promise((turn) => setImmediate(turn)).then(() => (${String(work)})(modules, given))`;
    // Playwright sends a function as its text.
    return evaluate(
      Object.assign(() => {}, { toString: () => source }),
      given,
    );
  }) as typeof evaluate;
}

export async function launchApp(env: Record<string, string>, args: string[] = []): Promise<App> {
  const electron = await _electron.launch({
    executablePath: PROGRAM,
    // Required first where that can be done, to catch the dialogs of start-up too.
    args: [...(packed ? [] : ["-r", DIALOGS]), ...ARGUMENTS, ...args],
    env,
    chromiumSandbox: sandboxFlags.length === 0,
    colorScheme: null,
  });
  evaluateBetweenTasks(electron);
  await electron.evaluate((_, file) => void process.getBuiltinModule("module").createRequire(file)(file), DIALOGS);
  const window = await electron.firstWindow();
  await window.waitForURL("app://**");
  const find = (part: string) => electron.windows().findLast((page) => page.url().includes(part));
  const call = (...called: unknown[]) =>
    window.evaluate((sent) => Reflect.get(globalThis, "pathManager").call(...sent), called);
  return {
    electron,
    window,
    call: call as Bridge["call"],
    async menu(id) {
      await electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id);
    },
    async answer(choice) {
      await expect.poll(() => electron.evaluate(() => native.waiting.length), "a native dialog").toBeGreaterThan(0);
      return electron.evaluate((_, given) => {
        const { shown, answer } = native.waiting.shift()!;
        setImmediate(answer, given);
        return shown;
      }, choice);
    },
    async pageAt(part) {
      await expect.poll(() => Boolean(find(part)), `a page at ${part}`).toBe(true);
      return find(part)!;
    },
    opened: () => electron.evaluate(() => native.opened),
    async resize(width, height) {
      await electron.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.fromId(1)!.setContentSize(size.width, size.height),
        { width, height },
      );
      await expect.poll(() => window.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
    },
    close: () => electron.close(),
  };
}
