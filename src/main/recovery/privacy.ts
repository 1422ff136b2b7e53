import { isPrivate, systemResolver } from "../web/guard.ts";
import { looksSecret } from "../web/private.ts";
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
  const intranet = await isPrivate(new URL(page.url), resolve);
  const guarded = page.walled || looksSecret(page.url);
  return { intranet, guarded, open: !intranet && !guarded };
}

export function whyPrivate({ intranet }: Exposure): string {
  const where = intranet ? "is on a private network" : "needs a sign-in or may have a secret in its address";
  return `Not asked: this page ${where}, so nothing about it leaves this computer.`;
}
