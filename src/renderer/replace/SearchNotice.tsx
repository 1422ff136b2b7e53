import type { Settings } from "../../shared/settings.ts";
import { Button } from "../controls/Button.tsx";
import { ENGINE_NAMES, WHAT_IS_SENT } from "../settings/engines.ts";
import { changeSettings } from "../state/library.ts";
import { useAnswer } from "../state/useAnswer.ts";

/** Said once, before the first search that leaves this computer.  */
export function SearchNotice({ onAnswer }: { onAnswer: () => void }) {
  const engines = useAnswer("settings").value?.engines.map((engine) => ENGINE_NAMES[engine]) ?? [];
  const answer = async (change: Partial<Settings>) => (await changeSettings(change)) && onAnswer();
  return (
    <div className="next-step blue" role="group" aria-label="Search the web too?">
      <h3>Search the web too?</h3>
      <p>
        Searches go to {new Intl.ListFormat("en").format(engines)}. {WHAT_IS_SENT}
      </p>
      <div className="line wrap">
        <Button primary onClick={() => answer({ searchNoticeSeen: true })}>
          Search the web
        </Button>
        <Button onClick={() => answer({ searchNoticeSeen: true, search: false })}>Keep search off</Button>
      </div>
    </div>
  );
}
