import { isLoopback } from "./private.ts";
import type { FailureKind, Headers } from "./types.ts";

/** The proxy that the usual variables name for an address. As in browsers, this computer is never asked through one. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): string | undefined {
  const variable = (name: string) => (env[name] || env[name.toUpperCase()] || "").trim();
  const proxy = variable(`${url.protocol.slice(0, -1)}_proxy`);
  if (!proxy || isLoopback(url.hostname)) return undefined;
  const names = [`.${url.hostname}`, `.${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`];
  const exempt = (entry: string) => entry === "*" || names.some((name) => name.endsWith(entry.replace(/^\*?\.?/, ".")));
  if (
    variable("no_proxy")
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean)
      .some(exempt)
  )
    return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

/** The error types of RFC 9209, and Squid's names for the same. */
const PROXY_ERRORS: [RegExp, FailureKind][] = [
  [/^(dns_error|destination_not_found|ERR_DNS_FAIL)/, "dns"],
  [/_timeout|^ERR_READ_TIMEOUT/, "timeout"],
  [/^(tls_|ERR_SECURE_CONNECT_FAIL)/, "certificate"],
  [/^(http_request_denied|destination_ip_prohibited|ERR_ACCESS_DENIED)/, "blocked"],
  [/^(connection_|destination_|ERR_CONNECT_FAIL|ERR_ZERO_SIZE_OBJECT)/, "connection"],
  [/^proxy_(internal_error|configuration_error|loop_detected)/, "proxy"],
];

/** What went wrong, if this reply is a proxy's own and not the site's. */
export function proxyFailure(status: number, headers: Headers): FailureKind | undefined {
  if (status === 407) return "proxy";
  if (status < 400) return undefined;
  const error = /;\s*error="?(\w+)/.exec(headers["proxy-status"] ?? "")?.[1] ?? headers["x-squid-error"];
  return error === undefined ? undefined : PROXY_ERRORS.find(([pattern]) => pattern.test(error))?.[1];
}
