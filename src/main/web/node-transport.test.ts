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
