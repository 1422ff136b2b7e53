// How fresh each order of visits keeps a library over a simulated year: node bench/freshness.ts
import { type Category, usualRate } from "../src/main/schedule/category.ts";
import { pageRank } from "../src/main/schedule/pagerank.ts";
import { choose, LONGEST_WAIT_DAYS } from "../src/main/schedule/plan.ts";
import { type Factors, ORDERS, withHistory, withoutHistory } from "../src/main/schedule/priority.ts";

const DAYS = 365;
const BUDGET = 200;
const SEEDS = [1, 2, 3];
const PATH_LENGTH = 12;
const MIX = { reference: 30, lesson: 20, file: 10, policy: 5, events: 10, shop: 5, forum: 10, news: 10 };
const KINDS = Object.entries(MIX).flatMap(([kind, share]) => Array<Category>(share).fill(kind as Category));
/** A page's true rate is up to this many times above or below its kind's, and this share of pages is put in a wrong kind. */
const SPREAD = 10;
const MISFILED = 0.3;

function generator(seed: number): () => number {
  let state = seed * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function libraryOf(size: number, random: () => number) {
  const below = (most: number) => Math.floor(random() * most);
  const links = Array.from({ length: size }, () => Array.from({ length: below(3) }, () => below(random() * size)));
  const paths = Map.groupBy(links.keys(), (page) => Math.floor(page / PATH_LENGTH)).values();
  const ranks = pageRank([...links, ...paths]).subarray(0, size);
  const highest = Math.max(...ranks);
  return Array.from(ranks, (rank) => {
    const kind = KINDS[below(KINDS.length)]!;
    const rate = usualRate(kind) * SPREAD ** (2 * random() - 1);
    const changeTimes = [0];
    while (changeTimes.at(-1)! <= DAYS) changeTimes.push(changeTimes.at(-1)! - Math.log(random()) / rate);
    const category = random() < MISFILED ? KINDS[below(KINDS.length)]! : kind;
    const factors = { category, pageRank: rank / highest, revisits: 0, changes: 0, daysWatched: 0, daysWaited: 0 };
    return { factors, changeTimes, staleFrom: changeTimes[1]! };
  });
}

type Order = (page: Factors, random: () => number) => number;

function freshness(size: number, seed: number, order: Order, weekly: boolean): number {
  const random = generator(seed);
  const pages = libraryOf(size, random);
  let freshDays = 0;
  for (let day = 1; day <= DAYS; day++) {
    const waiting = pages.map(({ factors, staleFrom }, id) => {
      freshDays += Math.min(1, Math.max(0, staleFrom - (day - 1)));
      factors.daysWaited++;
      return {
        id,
        daysLeft: weekly ? LONGEST_WAIT_DAYS - factors.daysWaited : Infinity,
        worth: order(factors, random),
      };
    });
    for (const id of choose(waiting, 0, BUDGET)) {
      const page = pages[id]!;
      Object.assign(page.factors, { daysWaited: 0, daysWatched: day, revisits: page.factors.revisits + 1 });
      if (page.staleFrom > day) continue;
      page.factors.changes++;
      page.staleFrom = page.changeTimes.find((time) => time > day)!;
    }
  }
  return freshDays / size / DAYS;
}

const orders: [name: string, order: Order, weekly: boolean][] = [
  ["Random order", (_, random) => random(), false],
  ["Round robin", (page) => page.daysWaited, false],
  ["The paper's formula without history", withoutHistory, true],
  ["The paper's formula with history", (page) => (page.revisits ? withHistory(page) : withoutHistory(page)), true],
  ["choi-xiong: their priority times the wait", ORDERS["choi-xiong"], true],
  ["freshness (the default)", ORDERS.freshness, true],
];

console.log(`Freshness over ${DAYS} days at ${BUDGET} visits a day, mean of seeds ${SEEDS.join(", ")}`);
console.table(
  Object.fromEntries(
    orders.map(([name, order, weekly]) => {
      const figures = [400, 700, 1000].map((size) => {
        const sum = SEEDS.reduce((total, seed) => total + freshness(size, seed, order, weekly), 0);
        return [`${size} pages`, `${((100 * sum) / SEEDS.length).toFixed(1)}%`];
      });
      return [name, Object.fromEntries(figures)];
    }),
  ),
);
