/** The log starts afresh at this size, and the one before it is kept. */
export const LOG_BYTES = 500_000;
export const LOG_ENTRY_CHARACTERS = 4_000;
export const DIAGNOSTIC_LINES = 200;

/** A previewed or presented page that has not answered by now is given up. */
export const VIEW_DEADLINE_MS = 15_000;

export const RENDERS_AT_ONCE = 2;
export const RENDER_DEADLINE_MS = 15_000;
export const RENDERED_CHARACTERS = 5_000_000;

/** Replies come in waves, and Chromium hands over a larger wave than this in one stall of the main process. */
export const CHECKED_AT_ONCE = 64;
