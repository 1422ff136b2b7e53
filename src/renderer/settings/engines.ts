import type { EngineName } from "../../shared/recovery.ts";

export const ENGINE_NAMES: Record<EngineName, string> = {
  keenable: "Keenable",
  mwmbl: "Mwmbl",
  wikipedia: "Wikipedia",
  searxng: "SearXNG",
  brave: "Brave",
};

export const WHAT_IS_SENT =
  "They get a few words from the lost page, its title or its address, and the path’s subject words. Your notes are never sent, nor is anything from a private page.";
