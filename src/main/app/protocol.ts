import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { protocol } from "electron";

const SCHEME = "app";

/** Chromium keeps one zoom for each host, and enlarging the reader for a projector must leave the main window be. */
export const OWN_PAGES = { main: `${SCHEME}://main/index.html`, viewer: `${SCHEME}://viewer/reader/index.html` };

export const isOwnOrigin = (origin: string): boolean => origin.startsWith(`${SCHEME}://`);

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function serveOwnPages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Parsing has removed every "..", and nothing is decoded after it, so no path leads out of the folder.
    const { pathname } = new URL(url);
    const type = TYPES[extname(pathname)];
    const body = await readFile(join(import.meta.dirname, "../renderer", pathname)).catch(() => null);
    if (!type || !body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { "content-type": type, "content-security-policy": POLICY, "x-content-type-options": "nosniff" },
    });
  });
}
