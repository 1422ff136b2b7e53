import { BlockList, isIP } from "node:net";
import { unwrap } from "./unwrap.ts";

const PRIVATE_RANGES = `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
  192.168.0.0/16 198.18.0.0/15 224.0.0.0/3 ::/96 64:ff9b:1::/48 fc00::/7 fe80::/10 fec0::/10 ff00::/8`;
const LOCAL_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|intranet|intra|private|corp|home|lan|home\.arpa)$/;

const family = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

const privateRanges = new BlockList();
for (const range of PRIVATE_RANGES.split(/\s+/)) {
  const [network = "", bits] = range.split("/");
  privateRanges.addSubnet(network, Number(bits), family(network));
}

export const isPrivateAddress = (address: string): boolean => privateRanges.check(address, family(address));

export const isLoopback = (hostname: string): boolean => /^(127(\.\d+){3}|\[::1\]|(.*\.)?localhost\.?)$/.test(hostname);

/** By its spelling alone: nothing is looked up. An address that cannot be read counts as private. */
export function isPrivateHost(url: string): boolean {
  const host = (URL.parse(url)?.hostname ?? "").replace(/^\[|\]$|\.$/g, "");
  return isIP(host) ? isPrivateAddress(host) : LOCAL_NAME.test(host);
}

const SECRET_PARAMETER =
  /(token|secret|passw(or)?d|passcode|signature|credential|sess(ion)?[-_]?(id|key)?|(api|access|auth|resource|private|share|rl)[-_]?key)$|^(key|sig|auth|authorization|pwd|pass|jwt|sid|ticket|otp|hmac|invite|share|email)$/i;
const SHARED_BY_LINK = [
  /^(docs|drive|photos|classroom|meet|script)\.google\.com\/./,
  /^(forms\.gle|photos\.app\.goo\.gl|1drv\.ms|onedrive\.live\.com|(forms|sway)\.(office\.com|cloud\.microsoft)|we\.tl)\/./,
  /(^|\.)(sharepoint\.com|dropbox\.com|app\.box\.com|icloud\.com|notion\.so|zoom\.us|padlet\.com|canva\.com\/design)\/./,
  /^(player\.)?vimeo\.com\/(video\/)?\d+(\/[\da-f]{8}|\?(.*&)?h=)/,
];

/** A long run that mixes letters and digits as no word, date or number does. */
const looksRandom = (piece: string) => piece.length >= 20 && (piece.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0) >= 3;

/** Whether knowing the address may be all that it takes to get in. */
export function looksSecret(url: string): boolean {
  const address = URL.parse(unwrap(url));
  if (!address || address.username || address.password) return true;
  const { hostname, pathname, search, hash } = address;
  if (SHARED_BY_LINK.some((pattern) => pattern.test(hostname + pathname + search))) return true;
  const parameters = [search, hash, /;.*/.exec(pathname)?.[0] ?? ""]
    .flatMap((part) => [...new URLSearchParams(part.slice(1))])
    .filter(([name, value]) => value && !/^(utm_|\w*clid$)/.test(name));
  if (parameters.some(([name]) => SECRET_PARAMETER.test(name))) return true;
  return [pathname, ...parameters.map(([, value]) => value)]
    .join("/")
    .replace(/%[\da-f]{2}/gi, "/")
    .replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi, (uuid) => uuid.replaceAll("-", ""))
    .split(/[^a-z\d]/i)
    .some((piece) => looksRandom(piece));
}
