import { join } from "node:path";
import axe from "axe-core";
import { expect, type Page } from "playwright/test";

export async function setTheme(page: Page, colorScheme: "light" | "dark"): Promise<void> {
  // With reduced motion no colour is caught halfway through a transition.
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
}

/** Runs axe in both themes. Where SCREENSHOTS names a folder, `name` is also pictured there in both. */
export async function expectAccessible(page: Page, name?: string): Promise<void> {
  await page.evaluate(axe.source);
  for (const theme of ["dark", "light"] as const) {
    await setTheme(page, theme);
    const folder = process.env.SCREENSHOTS;
    if (folder && name) await page.screenshot({ path: join(folder, `${name}-${theme}.png`) });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `axe, ${theme}`).toEqual([]);
  }
}
