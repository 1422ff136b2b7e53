/** The sample web's archive, which answers as the Wayback Machine does. It captured each page once, before the term. */
import { FRESH } from "./web.ts";

export const CAPTURED_AT = new Date("2026-09-01T09:00:00Z");
const TIMESTAMP = CAPTURED_AT.toISOString().replaceAll(/\D/g, "").slice(0, 14);
const FIELDS = "urlkey,timestamp,original,mimetype,statuscode,digest,length";

const keyOf = (url: string): string => url.replace(/^https?:\/+/, "");

/** The addresses within the sample web that were captured as `url`, or under it. */
export function captured(origin: string, url: string, prefix = false): string[] {
  return [...FRESH.pages.keys()].filter((address) => {
    const key = keyOf(origin + address);
    return prefix ? key.startsWith(keyOf(url)) : key === keyOf(url);
  });
}

export function availability(origin: string, url: string): object {
  const [address] = captured(origin, url);
  if (!address) return { url, archived_snapshots: {} };
  const closest = {
    available: true,
    status: "200",
    timestamp: TIMESTAMP,
    url: `${origin}/web/${TIMESTAMP}/${origin}${address}`,
  };
  return { url, archived_snapshots: { closest } };
}

export function cdx(origin: string, query: URLSearchParams): string[][] {
  const url = query.get("url") ?? "";
  const prefix = url.endsWith("*") || (query.get("matchType") ?? "exact") !== "exact";
  const fields = (query.get("fl") ?? FIELDS).split(",");
  const rows = captured(origin, url.replace(/\*$/, ""), prefix).map((address) => {
    const capture = new Map([
      ["urlkey", keyOf(origin + address)],
      ["timestamp", TIMESTAMP],
      ["original", origin + address],
      ["mimetype", "text/html"],
      ["statuscode", "200"],
    ]);
    return fields.map((field) => capture.get(field) ?? "-");
  });
  return rows.length > 0 ? [fields, ...rows] : [];
}
