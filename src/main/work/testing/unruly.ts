/** A worker whose jobs misbehave. */
export default function work({ name }: { name: string }) {
  while (name === "hang");
  if (name === "die") return new Promise(() => setImmediate(() => JSON.parse("{")));
  return name === "refuse" ? { problem: "No links were found." } : { result: name };
}
