import type { Library } from "./library.ts";
import { settings } from "./settings.ts";

const TICK_MS = 15 * 60_000;

export function watch(
  library: Library,
  notify: (news: { title: string; body: string }) => void,
): { tick(): Promise<void>; stop(): void } {
  async function tick(): Promise<void> {
    if (!settings(library).watch) return;
    const { broken } = await (await import("./check.ts")).check(library, { due: true });
    if (broken > 0) notify({ title: "Path Manager", body: `Broken links: ${broken}` });
  }
  const timer = setInterval(() => library.later(tick), TICK_MS).unref();
  return { tick, stop: () => clearInterval(timer) };
}
