import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

export const hasDisplay = process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Chromium refuses to start its sandbox as root. For everyone else it stays on. */
export const sandboxFlags = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Electron's program, which its package downloads on first use. Null where that fails. */
export function electronBinary(): string | null {
  // In a process of its own, because a failed download prints pages of errors.
  const { stdout } = spawnSync(process.execPath, ["-p", "require('electron')"], { encoding: "utf8" });
  const file = stdout.trim().split("\n").at(-1);
  return file && existsSync(file) ? file : null;
}
