import { lookup } from "node:dns/promises";
import { isPrivateAddress, isPrivateHost } from "./private.ts";
import { proxyFor } from "./proxy.ts";

/** The IP addresses of an address's host, or none where they cannot be known. */
export type Resolver = (url: URL) => Promise<string[]>;

/** Names behind a proxy are the proxy's to look up, and those that RFC 6761 reserves are in no one's DNS. */
export const systemResolver: Resolver = async (url) => {
  if (proxyFor(url, process.env) || /\.(test|example|invalid)$/.test(url.hostname)) return [];
  const found = await lookup(url.hostname, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
};

export async function isPrivate(url: URL, resolve: Resolver): Promise<boolean> {
  return isPrivateHost(url.href) || (await resolve(url)).some(isPrivateAddress);
}
