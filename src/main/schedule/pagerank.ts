const DAMPING = 0.85;
const ROUNDS = 30;

/** `links[n]` lists the nodes to which node n links. The ranks add up to 1. */
export function pageRank(links: number[][]): Float64Array {
  const size = links.length;
  let ranks = new Float64Array(size).fill(1 / size);
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Float64Array(size);
    let passed = 0;
    for (const [from, targets] of links.entries()) {
      const share = (DAMPING * ranks[from]!) / (targets.length || 1);
      for (const to of targets) next[to]! += share;
      passed += share * targets.length;
    }
    ranks = next.map((rank) => rank + (1 - passed) / size);
  }
  return ranks;
}
