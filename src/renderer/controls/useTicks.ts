import { useState } from "react";

/** A set, and a function that puts keys into it or takes them out. */
export function useTicks<Key>(): [ReadonlySet<Key>, (keys: Key[], member: boolean) => void] {
  const [members, setMembers] = useState(new Set<Key>());
  const change = (keys: Key[], member: boolean) =>
    setMembers((before) => (member ? before.union(new Set(keys)) : before.difference(new Set(keys))));
  return [members, change];
}
