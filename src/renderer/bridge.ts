import type { Bridge } from "../shared/api.ts";

declare global {
  interface Window {
    pathManager: Bridge;
  }
}

export const call: Bridge["call"] = (name, ...args) => window.pathManager.call(name, ...args);
export const on: Bridge["on"] = (name, listener) => window.pathManager.on(name, listener);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
