import { Search } from "lucide-react";
import { useMemo } from "react";
import { MOST_HITS, type Overview } from "../../shared/views.ts";
import { counted } from "../../shared/words.ts";
import { Empty, Waiting } from "../controls/states.tsx";
import { ScreenHead } from "../frame/ScreenHead.tsx";
import { Pages } from "../list/Pages.tsx";
import { useAnswer } from "../state/useAnswer.ts";
import { pathNames } from "../words.ts";

export function SearchScreen({ overview, words }: { overview: Overview; words: string }) {
  const { value: hits, problem } = useAnswer("search", words);
  const rows = useMemo(() => hits?.map(({ row }) => row), [hits]);
  const excerpts = new Map(hits?.map(({ row, excerpt }) => [row.id, excerpt]));
  const names = pathNames(overview.paths);
  return (
    <>
      <ScreenHead
        title={`Search for “${words}”`}
        about={
          rows && (
            <span role="status">
              {rows.length < MOST_HITS
                ? counted(rows.length, "page")
                : `The first ${MOST_HITS} pages. Add a word to narrow them down.`}
            </span>
          )
        }
      />
      {!rows && <Waiting problem={problem} />}
      {rows?.length === 0 && (
        <Empty icon={Search} title="Nothing found">
          No title, note, address or saved text has these words.
        </Empty>
      )}
      {!!rows?.length && (
        <Pages rows={rows} describe={({ id, pathId }) => ({ source: names.get(pathId), sentence: excerpts.get(id) })} />
      )}
    </>
  );
}
