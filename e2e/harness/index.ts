/** Gives each test a fresh library and profile, and an environment from which nothing can reach outside. */
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "playwright/test";
import { launchApp, ROOT, type App } from "./app.ts";
import { sealedEnv, serveDeadEnd, serveSite, type Site } from "./site.ts";

export { expect } from "playwright/test";
export { expectAccessible } from "./looks.ts";
export type { App, Site };

interface Fixtures {
  /** For the test's own files. The library is its subfolder "library". */
  folder: string;
  /** A site on loopback, with no pages until the test gives it some. */
  site: Site;
  /** The proxy for every other host, and the search and archive server. It answers 502. */
  outside: Site;
  env: Record<string, string>;
  /** Starts the app, as often as the test likes. */
  launch: (options?: { env?: Record<string, string>; args?: string[] }) => Promise<App>;
  app: App;
  /** Runs the command line on the same library, and gives its output. */
  cli: (...args: string[]) => Promise<string>;
}

// oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
export const test = base.extend<Fixtures>({
  async folder({}, provide) {
    const folder = await realpath(await mkdtemp(join(tmpdir(), "path-manager-test-")));
    await provide(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  async site({}, provide) {
    const site = await serveSite();
    await provide(site);
    site.close();
  },
  async outside({}, provide) {
    const outside = await serveDeadEnd();
    await provide(outside);
    outside.close();
  },
  async env({ folder, outside }, provide) {
    await provide(sealedEnv(join(folder, "library"), outside));
  },
  async launch({ env }, provide, info) {
    const apps: App[] = [];
    await provide(async (options) => {
      const app = await launchApp({ ...env, ...options?.env }, options?.args);
      apps.push(app);
      return app;
    });
    for (const app of apps) await app.close();
    const log = join(env.PATH_MANAGER_DATA_DIR!, "profile/path-manager.log");
    if (info.status !== info.expectedStatus && existsSync(log)) console.error(readFileSync(log, "utf8"));
  },
  async app({ launch }, provide) {
    await provide(await launch());
  },
  async cli({ env }, provide) {
    await provide(
      (...args) =>
        new Promise((resolve, reject) => {
          execFile(process.execPath, [join(ROOT, "out/main/cli.js"), ...args], { env }, (error, output) =>
            // 2 says that a page needs attention.
            error && error.code !== 2 ? reject(error) : resolve(output),
          );
        }),
    );
  },
});
