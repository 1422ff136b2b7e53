import assert from "node:assert/strict";
import { once } from "node:events";
import type { RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { decoded } from "../body.ts";
import type { Transport, Web } from "../types.ts";
import { createWeb } from "../web.ts";
import { serve } from "./servers.ts";

const said = async (web: Web, url: string, options = {}) =>
  Buffer.from(decoded(await web.fetch(url, options))).toString();

function against(handler: RequestListener, check: (web: Web, url: string) => Promise<void>) {
  return async (transport: Transport) => {
    const server = await serve(handler);
    try {
      await check(createWeb(transport), server.url);
    } finally {
      server.close();
    }
  };
}

/** What every transport must do. It needs no test runner, so that it can run inside Electron too. */
export const TRANSPORT_CONTRACT: Record<string, (transport: Transport) => Promise<void>> = {
  "sends the method, headers and body": against(
    async (request, response) =>
      response.end(`${request.method} ${String(request.headers["x-key"])} ${await text(request)}`),
    async (web, url) =>
      assert.equal(await said(web, url, { method: "POST", headers: { "X-Key": "k" }, body: "é" }), "POST k é"),
  ),
  "shows a redirect and does not follow it": against(
    (_, response) => response.writeHead(301, { Location: "/new" }).end(),
    async (web, url) => {
      const reply = await web.fetch(url, { followRedirects: false });
      assert.equal(reply.status, 301);
      assert.equal(new URL(reply.headers.location!, url).pathname, "/new");
    },
  ),
  "returns a cookie that a redirect set": against(
    (request, response) =>
      request.headers.cookie?.includes("s=1")
        ? response.end("in")
        : response.writeHead(302, { Location: "/a", "Set-Cookie": "s=1" }).end(),
    async (web, url) => assert.equal(await said(web, `${url}/a`), "in"),
  ),
  "says whether the body is still encoded": against(
    (_, response) => response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipSync("lava")),
    async (web, url) => assert.equal(await said(web, url), "lava"),
  ),
  "accepts 32 KB of headers": against(
    (_, response) => response.writeHead(200, { "X-Long": "x".repeat(32 * 1024) }).end("ok"),
    async (web, url) => assert.equal(await said(web, url), "ok"),
  ),
  "passes on 304": against(
    (request, response) => response.writeHead(request.headers["if-none-match"] === '"v1"' ? 304 : 200).end(),
    async (web, url) => assert.equal((await web.fetch(url, { headers: { "if-none-match": '"v1"' } })).status, 304),
  ),
  "gives up on a server that never answers": against(
    () => {},
    (web, url) => assert.rejects(web.fetch(url, { timeoutMs: 200 }), { kind: "timeout" }),
  ),
  async "closes the connection of a body that never ends"(transport) {
    let closed: Promise<unknown> | undefined;
    await against(
      (_, response) => {
        closed = once(response, "close");
        response.writeHead(200, { "Content-Type": "text/html" }).write("<p>".repeat(1000));
      },
      async (web, url) => {
        assert.equal((await web.fetch(url, { timeoutMs: 1500 })).truncated, true);
        await closed;
      },
    )(transport);
  },
  async "names a refused connection"(transport) {
    const server = await serve(() => {});
    server.close();
    await assert.rejects(createWeb(transport).fetch(server.url, { retry: false }), { kind: "connection" });
  },
};
