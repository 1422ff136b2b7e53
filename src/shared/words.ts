export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // Not `toLocaleString`, whose first call takes a sixth of the command line's start.
  const grouped = String(count).replace(/\B(?=(\d{3})+$)/g, ",");
  return `${grouped} ${count === 1 ? noun : plural}`;
}
