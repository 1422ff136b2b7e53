import { spawnSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { nodeTransport } from "./node-transport.ts";
import { TRANSPORT_CONTRACT } from "./testing/contract.ts";
import { serve } from "./testing/servers.ts";
import { createWeb } from "./web.ts";

test.each(Object.entries(TRANSPORT_CONTRACT))("%s", (_, check) => check(nodeTransport({})));

test("goes through the proxy that the environment names, with or without its scheme", async () => {
  const proxy = await serve((request, response) => response.end(request.url));
  onTestFinished(proxy.close);
  for (const HTTP_PROXY of [proxy.url, proxy.url.replace("http://", "")]) {
    const reply = await createWeb(nodeTransport({ HTTP_PROXY })).fetch("http://school.test/a?b#c");
    expect(Buffer.from(reply.body).toString()).toBe("http://school.test/a?b");
  }
});

test("blames a proxy that is down or misspelt, not the site", async () => {
  const proxy = await serve(() => {});
  proxy.close();
  for (const address of [proxy.url, "http://no good"]) {
    const web = createWeb(nodeTransport({ HTTP_PROXY: address, HTTPS_PROXY: address }));
    await expect(web.fetch("http://school.test/")).rejects.toMatchObject({ kind: "proxy" });
    await expect(web.fetch("https://school.test/")).rejects.toMatchObject({ kind: "proxy" });
  }
});

const hasOpenssl = spawnSync("openssl", ["version"]).status === 0;

test.skipIf(!hasOpenssl)(
  "a certificate whose chain cannot be verified is a warning, directly and through a tunnel",
  async () => {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=school.test -keyout -";
    const pem = spawnSync("openssl", request.split(" ")).stdout;
    const site = https.createServer({ key: pem, cert: pem }, (_, response) => response.end());
    const proxy = http.createServer().on("connect", ({ url }, socket) => {
      if (url !== "school.test:443") return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      site.emit("connection", socket);
    });
    const [sitePort, proxyPort] = await Promise.all(
      [site, proxy].map(async (server) => {
        onTestFinished(() => void server.close());
        await once(server.listen(0, "127.0.0.1"), "listening");
        return (server.address() as AddressInfo).port;
      }),
    );
    const web = createWeb(nodeTransport({ HTTPS_PROXY: `http://127.0.0.1:${proxyPort}` }));
    await expect(web.fetch(`https://127.0.0.1:${sitePort}/`)).rejects.toMatchObject({ kind: "certificate" });
    await expect(web.fetch("https://school.test/")).rejects.toMatchObject({ kind: "certificate" });
    await expect(web.fetch("https://games.test/")).rejects.toMatchObject({ kind: "blocked" });
  },
);
