import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";

export interface Site {
  url: string;
  /** By path, and may be changed at any time: HTML, or a handler. Any other path gets "*", or else 404. */
  pages: Record<string, string | RequestListener>;
  /** What was asked for, in order. */
  asked: string[];
  server: Server;
  close(): void;
}

export async function serveSite(pages: Site["pages"] = {}): Promise<Site> {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url!);
    const page = pages[request.url!.replace(/\?.*/, "")] ?? pages["*"];
    if (typeof page === "function") return page(request, response);
    response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(page ?? "Not found");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, pages, asked, server, close: () => server.close().closeAllConnections() };
}

/** A proxy that notes every request and passes none on. */
export async function serveDeadEnd(): Promise<Site> {
  const proxy = await serveSite({
    "*": (_request, response) => response.writeHead(502, { "proxy-status": "test; error=dns_error" }).end(),
  });
  proxy.server.on("connect", ({ url }, socket) => {
    proxy.asked.push(url!);
    socket.on("error", () => {}).end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  return proxy;
}

/** An environment in which whatever is not for loopback goes to `outside`. */
export function sealedEnv(library: string, outside: Site): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => !/_proxy$|^PATH_MANAGER_|RUN_AS_NODE/i.test(name));
  return {
    ...(Object.fromEntries(inherited) as Record<string, string>),
    PATH_MANAGER_DATA_DIR: library,
    PATH_MANAGER_SEARXNG_URL: outside.url,
    PATH_MANAGER_ARCHIVE_URL: outside.url,
    HTTP_PROXY: outside.url,
    HTTPS_PROXY: outside.url,
    NO_PROXY: "127.0.0.1,localhost",
  };
}
