import { addAbortListener } from "node:events";
import type { Readable } from "node:stream";
import { net } from "electron";
import { WebFailure, type Headers, type Hop, type HopReply } from "../web/types.ts";
import { failureKind } from "./net-errors.ts";
import { proxyLogin } from "./proxy.ts";
import { webSession } from "./sessions.ts";

/** One hop through Chromium's network, which brings the system's proxy and certificates. */
export async function chromiumTransport({ url, method, headers, body, signal }: Hop): Promise<HopReply> {
  const session = await webSession("checks");
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const request = net.request({
      url,
      method,
      headers,
      session,
      redirect: "manual",
      credentials: "include",
      cache: "no-store",
    });
    let stream: Readable | undefined;
    const watching = addAbortListener(signal, () => fail(signal.reason));
    function close(): void {
      watching[Symbol.dispose]();
      request.abort();
    }
    function fail(error: Error): void {
      reject(error);
      stream?.destroy(error);
      close();
    }
    async function* read(from: Readable): AsyncIterable<Uint8Array> {
      try {
        yield* from;
      } catch (error) {
        throw signal.aborted ? signal.reason : failure(error as Error);
      } finally {
        close();
      }
    }

    let logins = 0;
    request.on("login", (asker, answer) => {
      // A wrong password is asked for again without end. With none, the 401 or 407 comes through.
      const login = logins++ === 0 ? proxyLogin(process.env, asker) : undefined;
      answer(...(login ?? []));
    });
    request.on("redirect", (status, _method, location, replied) => {
      resolve({ status, headers: { ...flatten(replied), location }, body: [] });
      close();
    });
    request.on("response", (response) => {
      stream = response as unknown as Readable;
      // The body may break before it is read. `read` then meets the error.
      stream.on("error", () => {});
      resolve({ status: response.statusCode, headers: flatten(response.headers), body: read(stream) });
    });
    request.on("error", (error) => fail(failure(error)));
    request.end(body);
  });
}

const failure = ({ message }: Error): WebFailure => new WebFailure(failureKind(message), message);

function flatten(headers: Record<string, string | string[]>): Headers {
  // Chromium has already decompressed the body.
  const { "content-encoding": _encoding, ...rest } = headers;
  return Object.fromEntries(Object.entries(rest).map(([name, value]) => [name, [value].flat().join(", ")]));
}
