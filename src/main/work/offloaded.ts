/** A folder's `jobs.ts` as its callers see it: the same functions, run in a worker. */
export type Offloaded<Jobs> = {
  [Name in keyof Jobs]: Jobs[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};
