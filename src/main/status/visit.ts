import { capFor } from "../web/body.ts";
import { isPrivateHost } from "../web/private.ts";
import type { FetchOptions, Reply } from "../web/types.ts";
import type { Offloaded } from "../work/offloaded.ts";
import { bytesPrint } from "./fingerprint.ts";
import type { Reading, Wanted } from "./jobs.ts";
import { LONGEST_REFRESH_S, MAX_REFRESHES, NOTICE_TEXT } from "./limits.ts";
import type { LookPorts, Memory } from "./types.ts";

export type Jobs = Offloaded<typeof import("./jobs.ts")>;

/** What a browser would end up showing for an address. */
export interface Visit extends Pick<Reply, "url" | "redirects" | "status" | "headers"> {
  /** Null where the body could not be read. */
  reading: Reading | "unchanged" | null;
  bytes: string;
  rendered: boolean;
}

export interface VisitOptions extends Pick<FetchOptions, "signal" | "publicOnly" | "timeoutMs"> {
  store: Wanted["store"];
  /** The last reading, and the headers that ask whether it still holds. */
  known?: Memory["read"];
  conditions?: Record<string, string> | undefined;
}

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

export async function visit(ports: LookPorts, jobs: Jobs, address: string, options: VisitOptions): Promise<Visit> {
  const { signal, timeoutMs, store, known } = options;
  let { publicOnly, conditions } = options;
  const redirects: Reply["redirects"] = [];
  // One page that hangs or kills its worker costs that page alone.
  const read = (reply: Pick<Reply, "url" | "headers" | "body">, wanted: Wanted["store"]) =>
    jobs.readReply(reply, { store: wanted }).catch(() => null);

  for (let refreshes = 0; ;) {
    const reply = await ports.web.fetch(address, { signal, publicOnly, timeoutMs, headers: conditions });
    const { url, status, headers, body } = reply;
    const isKnown = url === known?.url;
    if (status === 304 && conditions && !isKnown) {
      conditions = undefined;
      continue;
    }
    redirects.push(...reply.redirects);
    const seen = { url, redirects, status, headers, bytes: bytesPrint(body), rendered: false };
    if (isKnown && (status === 304 || (isSuccess(status) && seen.bytes === known.bytes)))
      return { ...seen, reading: "unchanged" };
    const ranOutOfTime = reply.truncated && body.length < capFor(headers);
    if (ranOutOfTime || (!store && (status === 404 || status === 410))) return { ...seen, reading: null };

    const reading = await read(
      { url, headers, body },
      isSuccess(status) && store ? { ...store, markup: isKnown ? known.markup : undefined } : null,
    );
    if (!reading || reading === "unchanged" || !isSuccess(status)) return { ...seen, reading };

    const { refresh } = reading;
    const leaves =
      refresh &&
      refresh.url.split("#")[0] !== url &&
      refresh.seconds <= (reading.prose < NOTICE_TEXT ? LONGEST_REFRESH_S : 0);
    if (leaves && reading.sign !== "bot-check" && refreshes++ < MAX_REFRESHES) {
      redirects.push({ from: url, to: refresh.url, status: 301 });
      publicOnly ||= !isPrivateHost(url) && new URL(url).hostname !== new URL(refresh.url).hostname;
      address = refresh.url;
      continue;
    }
    if (!reading.shell || reading.sign || reading.player || !ports.render) return { ...seen, reading };
    const html = await ports.render(url, signal ?? new AbortController().signal).catch(() => null);
    const page =
      html &&
      (await read(
        { url, headers: { "content-type": "text/html; charset=utf-8" }, body: new TextEncoder().encode(html) },
        store,
      ));
    return page ? { ...seen, reading: page, rendered: true } : { ...seen, reading };
  }
}
