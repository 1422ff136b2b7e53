import type { NetworkTrouble, Reason } from "../../shared/verdicts.ts";
import type { Packed } from "../page/pack.ts";
import type { Web } from "../web/types.ts";

/** What one check leaves for the next: validators, fingerprints, failures so far. Plain JSON, stored with the page. */
export interface Memory {
  etag?: string;
}

export interface Target {
  id: number;
  /** Without a fragment. */
  url: string;
  reason: Reason | null;
  memory: Memory;
  /** The latest stored version. */
  latest: { checksum: string; title: string; load: () => Packed } | null;
}

export interface Finding {
  id: number;
  reason: Reason;
  httpStatus: number | null;
  /** The new address of a page that moved. */
  movedTo: string | null;
  /** Whether the site lets the page be shown in a frame. Null where this check could not tell. */
  frameable: boolean | null;
  memory: Memory;
  /** The page itself was seen: never an error page or a wall. `content` is null when it reads as `latest` does. */
  seen: { checksum: string; title: string; content: Packed | null } | null;
}

export interface SurveyPorts {
  web: Web;
  /** Runs a page's scripts and returns its HTML. The command line has none. */
  render?: ((url: string, signal: AbortSignal) => Promise<string>) | undefined;
  now: () => number;
  signal: AbortSignal;
  /** Once for each target that gets a verdict. Those that met only network trouble get none. */
  found: (finding: Finding) => void;
}

export interface SurveyEnd {
  trouble: NetworkTrouble | null;
}
