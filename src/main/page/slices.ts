/** Remembers what was made of short stretches of a page, such as its words and its tags' names. */

export type SliceMemo<Value> = (source: string, start: number, end: number) => Value;

/** Small enough for V8 to hold without a box. */
const HASH_BITS = 0x3fff_ffff;

/** A copy that may be kept. A slice would keep its whole page in memory, at two bytes a character. */
const detached = (text: string): string => Buffer.from(text).toString();

function standsAt(text: string, source: string, start: number, end: number): boolean {
  if (text.length !== end - start) return false;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) !== source.charCodeAt(start + at)) return false;
  return true;
}

/**
 * A stretch is looked up where it stands, since cutting it out and handing it to a `Map` is slower.
 * Past `most` stretches, all are forgotten.
 */
export function memoOfSlices<Value>(make: (text: string) => Value, most = Infinity): SliceMemo<Value> {
  const known = new Map<number, { text: string; value: Value }>();
  return (source, start, end) => {
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ source.charCodeAt(at), 0x0100_0193);
    const entry = known.get((hash &= HASH_BITS));
    if (entry && standsAt(entry.text, source, start, end)) return entry.value;
    if (known.size >= most) known.clear();
    const text = detached(source.slice(start, end));
    const value = make(text);
    known.set(hash, { text, value });
    return value;
  };
}
