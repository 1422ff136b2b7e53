import type { Reason } from "../../shared/verdicts.ts";
import { gateOf, isHome, isPermalink, isSamePlace, namesAddress, siteOf } from "./addresses.ts";
import { type Gist, resembles } from "./gist.ts";
import type { Reading } from "./jobs.ts";
import { NOTICE_TEXT, SCANT_TEXT, SHORT_TEXT } from "./limits.ts";
import type { Standing } from "./probe.ts";
import type { Sign } from "./signs.ts";
import type { Visit } from "./visit.ts";

export interface Judgement {
  reason: Reason;
  /** The host shows this page at every address. */
  everywhere?: boolean;
  /** It is not the page that is stored. */
  replaced?: boolean;
  /** It says that it is the network's own sign-in. */
  portal?: boolean;
}

const bySign = (sign: Sign): Judgement => (sign === "portal" ? { reason: "blocked", portal: true } : { reason: sign });

/** A wall or a portal that owns up in its status or headers. */
export function judgeHeaders({ status, headers }: Visit): Judgement | null {
  if (status === 511) return bySign("portal");
  const walled = headers["cf-mitigated"] === "challenge" || headers["x-amzn-waf-action"] !== undefined;
  return walled ? { reason: "bot-check" } : null;
}

/** A reply that is not a success. */
export function judgeRefusal(url: string, page: Visit, reading: Reading | null): Judgement {
  const { status } = page;
  const sign = reading?.sign;
  if (sign === "blocked" || sign === "portal" || sign === "parked") return bySign(sign);
  if (status === 429) return { reason: "rate-limited" };
  if (sign === "bot-check") return bySign(sign);
  const gate = gateOf(url, page);
  if (gate) return { reason: gate };
  if (status === 404 || status === 410) return { reason: "not-found" };
  if (status === 401 || sign === "sign-in") return { reason: "sign-in" };
  if (status === 450 || status === 451) return { reason: "blocked" };
  if (status < 400) return { reason: "redirect-loop" };
  return { reason: status === 408 || (status >= 500 && status < 600) ? "server-error" : "bot-check" };
}

interface Evidence {
  /** The latest stored version, if there is one. */
  stored: Gist | null;
  /** Costs requests, so it is asked only for cause. */
  standing: () => Promise<Standing>;
}

/** A page that came with a success, and does not read as the stored one does. */
export async function judgePage(
  url: string,
  page: Visit,
  reading: Reading,
  { stored, standing }: Evidence,
): Promise<Judgement> {
  const { sign, hint, prose } = reading;
  if (reading.player === "ERROR") return { reason: "video-removed" };
  if (reading.player === "LOGIN_REQUIRED") return { reason: "sign-in" };
  const stayed = isSamePlace(url, page.url);
  if (!reading.isPage) return { reason: "working" };
  if (stored && !reading.shell && (!sign || stored.prose < SHORT_TEXT) && resembles(stored, reading))
    return { reason: "working" };

  const replaced = stored !== null;
  const named = namesAddress(`${reading.title} ${reading.heading}`, url);
  // A short page about "404 Not Found" has that in its address too.
  if (sign && !(stayed && named && !replaced && sign !== "sign-in" && (await standing()) === "own"))
    return bySign(sign);
  const gate = stayed ? null : gateOf(url, page);
  if (gate) return { reason: gate };

  if (!stayed && isHome(page.url) && !isHome(url)) {
    const isShortLink =
      isPermalink(url) || (siteOf(url) !== siteOf(page.url) && /^\/[\w-]+\/?$/.test(new URL(url).pathname));
    const ownSite = !replaced && (named || isShortLink || namesAddress(new URL(page.url).hostname, url));
    if (!ownSite || (await standing()) !== "own")
      return hint === "parked" ? bySign(hint) : { reason: "redirects-home" };
  }
  if (reading.shell) return { reason: "needs-scripts" };
  if (prose === 0 && reading.opening === "" && reading.title === "" && (page.status === 202 || stored?.opening)) {
    return { reason: page.status === 202 ? "bot-check" : "server-error" };
  }
  if (stayed && named && !replaced && !hint && prose >= NOTICE_TEXT) return { reason: "working" };

  switch (await standing()) {
    case "own":
      // A page is often reworked as it moves.
      return {
        reason: "working",
        replaced: replaced && (stayed || !(named || (reading.heading !== "" && reading.heading === stored.heading))),
      };
    case "home":
      return { reason: hint === "parked" ? hint : "redirects-home" };
    case "fallback":
      return hint
        ? bySign(hint)
        : { reason: reading.hasPasswordField && prose < SCANT_TEXT ? "sign-in" : "soft-not-found" };
    case "everywhere": {
      if (hint) return { ...bySign(hint), everywhere: true };
      const isRealPage = prose >= SCANT_TEXT || (!replaced && (named || isHome(url)));
      return { reason: isRealPage ? "working" : "answers-alike", everywhere: true, replaced };
    }
  }
}
