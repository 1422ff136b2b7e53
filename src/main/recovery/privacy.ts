import { isPrivate, systemResolver } from "../web/guard.ts";
import { looksSecret } from "../web/private.ts";
import { unwrap } from "../web/unwrap.ts";
import type { RecoveryPorts } from "./types.ts";

export interface Exposure {
  intranet: boolean;
  /** Behind a sign-in, or with a secret in its address. */
  guarded: boolean;
  /** Neither, so its address and its words may go to an outside service. */
  open: boolean;
}

export async function exposureOf(
  page: { url: string; walled: boolean },
  { resolve = systemResolver }: RecoveryPorts,
): Promise<Exposure> {
  const intranet = await isPrivate(new URL(unwrap(page.url)), resolve);
  const guarded = page.walled || looksSecret(page.url);
  return { intranet, guarded, open: !intranet && !guarded };
}

export function whyPrivate({ intranet }: Exposure): string {
  const what = intranet
    ? "on a private network"
    : "that may be private: behind a sign-in, on an intranet, or with a secret in its address";
  return `Not asked: nothing is sent about a page ${what}.`;
}
