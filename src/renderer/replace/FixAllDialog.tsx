import { CircleCheck } from "lucide-react";
import { useEffect, useState } from "react";
import type { PageRow, SureMatch } from "../../shared/views.ts";
import { counted } from "../../shared/words.ts";
import { preview } from "../actions/library.ts";
import { mayHaveMoved } from "../actions/pages.ts";
import { call, on } from "../bridge.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Gradually } from "../controls/Gradually.tsx";
import { Empty, Waiting } from "../controls/states.tsx";
import { useTicks } from "../controls/useTicks.ts";
import { StepList } from "../ready/StepList.tsx";
import { edit } from "../state/library.ts";
import { useAnswer, useAnswerOnce } from "../state/useAnswer.ts";
import { CandidateRow } from "./Candidates.tsx";
import { SearchNotice } from "./SearchNotice.tsx";

type Props = { pathIds?: number[] };

export function FixAllDialog({ pathIds }: Props) {
  const [round, setRound] = useState(0);
  return <Round key={round} pathIds={pathIds} onLookAgain={() => setRound(round + 1)} />;
}

function Round({ pathIds, onLookAgain }: Props & { onLookAgain: () => void }) {
  const { value: matches, problem } = useAnswerOnce("sureMatches", pathIds);
  const { value: attention } = useAnswer("attention");

  const [finding, setFinding] = useState({ done: 0, total: 0, needsConsent: false });
  const [unticked, setUnticked] = useTicks<number>();
  useEffect(() => on("finding", setFinding), []);
  useEffect(() => () => void call("cancelRecovery"), []);

  const ticked = matches?.filter(({ row }) => !unticked.has(row.id)) ?? [];
  const matched = new Set(matches?.map(({ row }) => row.id));
  const isLeft = (row: PageRow) => mayHaveMoved(row) && !matched.has(row.id) && (pathIds?.includes(row.pathId) ?? true);
  const left = attention?.filter(isLeft) ?? [];

  return (
    <Dialog
      title="Fix all"
      subtitle="Only pages that were fetched and found to be the same are offered. One Undo takes it all back."
      size="tall"
      action={{
        label: ticked.length > 0 ? `Replace ${counted(ticked.length, "link")}` : "Replace",
        disabled: ticked.length === 0,
        run: () => edit(call("replace", ticked.map(asReplacement)), `Replaced ${counted(ticked.length, "link")}`),
      }}
    >
      {!matches && (
        <Waiting problem={problem}>
          Looking for where the pages went…
          {finding.total > 0 && (
            <>
              <progress aria-label="Links looked for" value={finding.done} max={finding.total} />
              {finding.done} of {counted(finding.total, "link")}
            </>
          )}
        </Waiting>
      )}
      {matches?.length === 0 && left.length === 0 && (
        <Empty icon={CircleCheck} tone="green" title="There is nothing to fix" />
      )}
      {!!matches?.length && (
        <div className="stack">
          <h3>Same page, new address</h3>
          <div className="card">
            <Gradually items={matches}>
              {({ row, candidate }) => (
                <CandidateRow
                  key={row.id}
                  candidate={{ ...candidate, title: row.title }}
                  onOpen={() => preview(candidate.url)}
                  control={
                    <input
                      type="checkbox"
                      aria-label={row.title}
                      checked={!unticked.has(row.id)}
                      onChange={({ target }) => setUnticked([row.id], !target.checked)}
                    />
                  }
                />
              )}
            </Gradually>
          </div>
        </div>
      )}
      {matches && finding.needsConsent && <SearchNotice onAnswer={onLookAgain} />}
      {matches && <StepList title="No sure match: choose for yourself" rows={left} />}
    </Dialog>
  );
}

const asReplacement = ({ row, candidate: { url, kind } }: SureMatch) => ({ pageId: row.id, url, kind });
