/** When the window asks its questions again. */

/** Her own edit is announced just before it is answered, and one refresh serves for both. */
const ANSWER_MS = 30;

export interface Question {
  ask(): void;
  /** An answer that is on its way no longer holds. */
  outdate(): void;
}

const questions = new Set<Question>();
let last = -Infinity;
let planned: number | undefined;

/** Until the function that it returns is called. */
export function keepFresh(question: Question): () => void {
  questions.add(question);
  return () => void questions.delete(question);
}

export function refresh(): void {
  clearTimeout(planned);
  planned = undefined;
  last = performance.now();
  // They are answered in turn, and what she opened last is what she is looking at.
  for (const question of [...questions].reverse()) question.ask();
}

/** No sooner than `gap` milliseconds after the last one. */
export function refreshSoon(gap: number): void {
  planned ??= window.setTimeout(refresh, Math.max(ANSWER_MS, last + gap - performance.now()));
}

export function outdateAnswers(): void {
  for (const question of questions) question.outdate();
}
