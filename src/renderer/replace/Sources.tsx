import { Check, CircleAlert, CircleDashed, LoaderCircle, Lock, type LucideIcon, Minus } from "lucide-react";
import type { Recovery, SourceReport } from "../../shared/recovery.ts";

const NAMES: Record<SourceReport["source"], string> = {
  site: "The page’s own site",
  library: "Your other pages",
  archive: "The web archive",
  search: "Web search",
};

const STATES: Record<SourceReport["state"], [words: string, icon: LucideIcon, look: string]> = {
  waiting: ["Waiting", CircleDashed, "soft"],
  working: ["Looking…", LoaderCircle, "spinner soft"],
  done: ["Done", Check, "toned green"],
  "not-needed": ["Not needed", Minus, "soft"],
  off: ["Turned off", Minus, "soft"],
  "needs-consent": ["Waiting for your answer", CircleDashed, "soft"],
  private: ["Not asked: the page is private", Lock, "soft"],
  failed: ["Failed", CircleAlert, "toned red"],
};

/** Only then does an empty list mean that there is nothing to find. */
export const wasThorough = ({ sources }: Recovery): boolean =>
  sources.every(({ state }) => state === "done" || state === "not-needed");

export function Sources({ sources }: { sources: SourceReport[] }) {
  return (
    <div className="stack">
      <h3>Where we looked</h3>
      {sources.map(({ source, state, note }) => {
        const [words, Icon, look] = STATES[state];
        const explained = note && state !== "needs-consent";
        return (
          <div key={source} className="source">
            <Icon className={look} />
            <p className="grow">
              {NAMES[source]}
              <span className={state === "done" && !explained ? "visually-hidden" : "hint"}>
                {" "}
                {explained ? note : words}
              </span>
            </p>
          </div>
        );
      })}
    </div>
  );
}
