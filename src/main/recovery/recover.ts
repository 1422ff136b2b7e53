import { hash } from "node:crypto";
import PQueue from "p-queue";
import { Problem } from "../../shared/problem.ts";
import type { EngineName, Recovery } from "../../shared/recovery.ts";
import { wordsFor } from "../../shared/verdicts.ts";
import { addressKey, cleanAddress, siteOf } from "./address.ts";
import { engineNamed } from "./engines.ts";
import { isCopy, type Hunt, type Kit } from "./hunt.ts";
import { MOST_PATH_PAGES, PAGES_AT_ONCE_A_SITE, SEARCH_TIMEOUT_MS, SITES_AT_ONCE } from "./limits.ts";
import { createMemo } from "./memo.ts";
import { exposureOf } from "./privacy.ts";
import { pursue, type FindOptions, type Shared } from "./pursuit.ts";
import { createReader, type Jobs } from "./reader.ts";
import { createAsk } from "./service.ts";
import type { PathSketch } from "./similar.ts";
import { createSites } from "./site.ts";
import type { Lost, RecoveryPorts } from "./types.ts";

export interface Recoverer {
  find(lost: Lost, options: FindOptions): Promise<Recovery>;
  /** In the order given. The lost pages of one site learn from each other. `done` is called as each is finished. */
  findAll(losts: Lost[], options: Omit<FindOptions, "update"> & { done?: () => void }): Promise<Recovery[]>;
  /** More pages for a path, from its subject. */
  suggest(path: Lost["path"], options: FindOptions): Promise<Recovery>;
  /** The number of results of a trial query. Rejects with the reason for a failure. */
  testEngine(name: EngineName): Promise<number>;
  /** The copies and similar pages of a live page, by Dalal's method alone. */
  dalal(url: string, engine: EngineName | undefined, options: Pick<FindOptions, "signal" | "log">): Promise<Recovery>;
}

const PATHS_REMEMBERED = 32;
const NO_PATH: Lost["path"] = { urls: [], subject: [], contents: () => [] };

const unknownPage = (url: string): Lost => ({
  url,
  label: "",
  annotation: "",
  reason: "working",
  movedTo: null,
  saved: null,
  titles: [],
  lastSeenAt: null,
  walled: false,
  path: NO_PATH,
});

/** A page that is clearly the copy of one lost page is not also the copy of its sibling. */
function settleClaims(hunts: Hunt[]): void {
  const best = new Map<string, number>();
  for (const find of hunts.flatMap(({ finds }) => finds.slice(0, 1).filter(isCopy)))
    best.set(find.page.url, Math.max(find.score, best.get(find.page.url) ?? 0));
  for (const hunt of hunts) {
    const isTaken = ({ page, score, verdict }: Hunt["finds"][number]) =>
      verdict !== "other" && verdict !== "sure" && score < (best.get(page.url) ?? 0) - 0.3;
    const taken = hunt.finds.filter(isTaken).map((find) => ({ ...find, verdict: "other" as const }));
    hunt.finds = [...hunt.finds.filter((find) => !isTaken(find)), ...taken];
  }
}

export function createRecoverer(ports: RecoveryPorts, jobs: Jobs): Recoverer {
  const kit: Kit = { ...ports, jobs: jobs.recovery, reader: createReader(ports.web, jobs), ask: createAsk(ports.web) };
  const paths = createMemo<PathSketch>(PATHS_REMEMBERED);
  const shared: Shared = {
    kit,
    sites: createSites(kit),
    sketchPath: ({ urls, subject, contents }, signal) =>
      paths.recall(hash("sha1", [...urls, ...subject].join(" ")), signal, async () => {
        const exposures = await Promise.all(urls.map((url) => exposureOf({ url, walled: false }, kit)));
        const open = exposures.every((exposure) => exposure.open);
        const pages = contents()
          .slice(0, MOST_PATH_PAGES)
          .map((content) => ({ url: urls[0]!, content, open }));
        return { ...(await kit.jobs.sketchPath(pages, subject)), keys: new Set(urls.map(addressKey)) };
      }),
  };

  async function findSiblings(losts: Lost[], options: FindOptions & { done?: () => void }): Promise<Recovery[]> {
    const inTurn = <Item, Result>(items: Item[], work: (item: Item) => Promise<Result>) =>
      new PQueue({ concurrency: PAGES_AT_ONCE_A_SITE }).addAll(items.map((item) => () => work(item)));
    const pursuits = await inTurn(losts, async (lost) => {
      options.signal.throwIfAborted();
      const pursuit = await pursue(shared, lost, options);
      await pursuit.findCopies();
      return pursuit;
    });
    await inTurn(pursuits, (pursuit) => pursuit.followSiblings());
    settleClaims(pursuits.map(({ hunt }) => hunt));
    return inTurn(pursuits, async (pursuit) => {
      await pursuit.findSimilar();
      options.done?.();
      return pursuit.finish();
    });
  }

  const find: Recoverer["find"] = async (lost, options) => (await findSiblings([lost], options))[0]!;

  return {
    find,
    async findAll(losts, options) {
      const recoveries = new Map<Lost, Recovery>();
      const work = [...Map.groupBy(losts, ({ url }) => siteOf(url)).values()].map((siblings) => async () => {
        const found = await findSiblings(siblings, options);
        siblings.forEach((lost, at) => recoveries.set(lost, found[at]!));
      });
      await new PQueue({ concurrency: SITES_AT_ONCE }).addAll(work);
      return losts.map((lost) => recoveries.get(lost)!);
    },
    async suggest(path, options) {
      if (!path.subject.length) throw new Problem("Check this path first, so that its subject is known.");
      const pursuit = await pursue(shared, { ...unknownPage(new URL("/", path.urls[0]).href), path }, options);
      await pursuit.findSimilar();
      return pursuit.finish();
    },
    async testEngine(name) {
      const engine = engineNamed(name, kit, createAsk(ports.web));
      return (await engine.search({ phrases: ["volcano"] }, AbortSignal.timeout(4 * SEARCH_TIMEOUT_MS))).length;
    },
    async dalal(address, engine, { signal, log }) {
      if (!cleanAddress(address)) throw new Problem(`“${address}” is not a web address.`);
      log?.(`Reading ${address}`);
      const { url, content, reason } = await kit.reader.look(address, { signal });
      if (!content) throw new Problem(`${address}: ${wordsFor(reason)}.`);
      const page = { ...unknownPage(url), saved: { at: Date.now(), content } };
      const found = await find(page, { outside: true, sources: ["keyphrases"], thorough: true, engine, signal, log });
      return { ...found, candidates: found.candidates.filter(({ kind }) => kind !== "saved") };
    },
  };
}
