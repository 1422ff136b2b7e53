import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availability, captured, CAPTURED_AT, cdx } from "./archive.ts";
import { articleAt, NOT_FOUND, render } from "./layout.ts";
import { search } from "./search.ts";
import { AGED, FRESH, type SampleWeb } from "./web.ts";

interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

const json = (value: object): Answer => ({
  status: 200,
  headers: { "content-type": "application/json" },
  body: JSON.stringify(value),
});

function page(web: SampleWeb, address: string): Answer {
  const location = web.redirects.get(address);
  if (location) return { status: 301, headers: { location }, body: "" };
  const article = articleAt(web, address);
  return {
    status: article ? 200 : 404,
    headers: { "content-type": "text/html; charset=utf-8" },
    body: render(web, address, article ?? NOT_FOUND),
  };
}

function answer(web: SampleWeb, origin: string, target: string): Answer {
  const { pathname, searchParams } = URL.parse(target, origin) ?? new URL(origin);
  if (pathname === "/search") return json(search(web, origin, searchParams.get("q") ?? ""));
  if (pathname === "/cdx/search/cdx") return json(cdx(origin, searchParams));
  if (pathname === "/wayback/available") return json(availability(origin, searchParams.get("url") ?? ""));
  const [address] = captured(origin, /^\/web\/\w+\/(.+)/.exec(pathname)?.[1] ?? "");
  if (!address) return page(web, pathname);
  const capture = page(FRESH, address);
  return { ...capture, headers: { ...capture.headers, "memento-datetime": CAPTURED_AT.toUTCString() } };
}

/** Serves the sample web, with its search and its archive, on loopback. It never keeps the program running. */
export async function serveSample(port: number, aged: () => boolean): Promise<{ origin: string; close(): void }> {
  const server = createServer().unref();
  await once(server.listen(port, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  server.on("connection", (socket) => socket.unref());
  server.on("request", (request, response) => {
    const { status, headers, body } = answer(aged() ? AGED : FRESH, origin, request.url ?? "/");
    response.writeHead(status, { ...headers, "cache-control": "no-store" }).end(body);
  });
  return {
    origin,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
