import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";

export interface Served {
  url: string;
  close: () => void;
}

/** A server on loopback. It also serves as a proxy: `request.url` is then the whole address. */
export async function serve(handler: http.RequestListener): Promise<Served> {
  const server = http.createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
