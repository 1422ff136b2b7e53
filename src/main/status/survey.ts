import { setImmediate as breathe } from "node:timers/promises";
import type { NetworkTrouble } from "../../shared/verdicts.ts";
import { isPrivateHost } from "../web/private.ts";
import { createExaminer, type Outcome, stranger } from "./examine.ts";
import { findingOf, reconsider } from "./findings.ts";
import { lanesOf, runLanes } from "./lanes.ts";
import { MAX_SILENCES, MAX_SILENCES_PER_HOST, SITES_TO_SUSPECT } from "./limits.ts";
import { isProof, isSilence, newSilences, sitesAmong, troubleIn } from "./network.ts";
import type { SurveyEnd, SurveyPorts, Target } from "./types.ts";
import type { Jobs } from "./visit.ts";

const FINDINGS_IN_A_BREATH = 100;

/** A whole check. An outcome that the network or a page's siblings could overturn is held until the end. */
export async function survey(targets: Target[], ports: SurveyPorts, jobs: Jobs): Promise<SurveyEnd> {
  const { signal } = ports;
  const examine = createExaminer(ports, jobs);
  /** For each host that answered, an address at which it did. */
  const answered = new Map<string, string>();
  let held: Outcome[] = [];

  /** Stops early when nothing seems to answer any more. */
  async function pass(lanes: ReturnType<typeof lanesOf>): Promise<void> {
    const silences = new Map<string, Outcome[]>();
    let sinceProof = 0;
    await runLanes(
      lanes,
      () => signal.aborted || sinceProof >= MAX_SILENCES,
      async (target, host) => {
        const unanswered = silences.get(host) ?? [];
        if (unanswered.length >= MAX_SILENCES_PER_HOST && !answered.has(host))
          return void held.push({ ...unanswered[0]!, target });
        const outcome = await examine(target, { signal });
        if (outcome.failure)
          silences.set(host, [...(silences.get(host) ?? []).slice(1 - MAX_SILENCES_PER_HOST), outcome]);
        const proof = isProof(outcome);
        sinceProof = proof ? 0 : sinceProof + 1;
        if (proof && outcome.reason !== "rate-limited") answered.set(host, outcome.url);
        if (outcome.replaced || (!proof && (outcome.reason !== "blocked" || outcome.portal || isSilence(outcome))))
          held.push(outcome);
        else ports.found(findingOf(outcome, ports.now()));
      },
    );
  }

  /** Asks again a few sites that are known to work. */
  async function networkTrouble(): Promise<NetworkTrouble | null> {
    const doubts = held.filter((outcome) => !isProof(outcome));
    if (!doubts.some(isSilence) && !troubleIn(doubts)) return null;
    const known = [...[...answered.values()].reverse(), ...(ports.witnesses?.() ?? [])];
    const byHost = new Map(known.map((url) => [URL.parse(url)?.host, url]));
    // An answer from the school's own network does not show that the internet is there.
    const anyWillDo = doubts.every(({ url }) => isPrivateHost(url));
    const witnesses = [...byHost.values()].filter((url) => anyWillDo || !isPrivateHost(url)).slice(0, SITES_TO_SUSPECT);
    const heard: Outcome[] = [];
    for (const url of witnesses) {
      const outcome = await examine(stranger(url), { signal });
      if (isProof(outcome)) return null;
      heard.push(outcome);
    }
    return troubleIn([...doubts, ...heard]);
  }

  async function settle(list: Target[]): Promise<NetworkTrouble | null> {
    const lanes = lanesOf(list);
    while (lanes.length > 0) {
      await pass(lanes);
      signal.throwIfAborted();
      const trouble = await networkTrouble();
      if (trouble) return trouble;
    }
    return null;
  }

  try {
    let trouble = await settle(targets);
    // The network may have been down for a while, and be back now.
    const silent = newSilences(held);
    if (
      !trouble &&
      (sitesAmong(silent) >= SITES_TO_SUSPECT ||
        silent.some(({ failure }) => failure === "offline" || failure === "proxy"))
    ) {
      const again = new Set(silent);
      held = held.filter((outcome) => !again.has(outcome));
      trouble = await settle(silent.map(({ target }) => target));
    }
    // A proxy that fails for some addresses only is still no fault of theirs.
    const sound = trouble ? held.filter(isProof) : held.filter(({ failure }) => failure !== "proxy");
    if (!trouble && sound.length < held.length) trouble = "proxy";
    for (const [index, outcome] of reconsider(sound).entries()) {
      if (index % FINDINGS_IN_A_BREATH === 0) await breathe();
      ports.found(findingOf(outcome, ports.now()));
    }
    return { trouble };
  } catch (error) {
    if (!signal.aborted) throw error;
    return { trouble: null };
  }
}
