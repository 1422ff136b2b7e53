import { Search } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { MOST_HITS, type Overview } from "../../shared/views.ts";
import { counted } from "../../shared/words.ts";
import { Empty, Waiting } from "../controls/states.tsx";
import { ScreenHead } from "../frame/ScreenHead.tsx";
import { Pages } from "../list/Pages.tsx";
import { useAnswer } from "../state/useAnswer.ts";
import { leadIn, pathNames } from "../words.ts";

/** A row has room for one short line, so the excerpt is cut to begin just before the word that matched. */
function atMatch(excerpt: string | undefined, words: string): ReactNode {
  const word = words.toLowerCase().split(/\s/, 1)[0]!;
  const at = excerpt?.toLowerCase().indexOf(word) ?? -1;
  if (!excerpt || at < 0) return excerpt;
  return (
    <>
      {leadIn(excerpt.slice(0, at), 24)}
      <strong>{excerpt.slice(at, at + word.length)}</strong>
      {excerpt.slice(at + word.length)}
    </>
  );
}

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
        <Pages
          rows={rows}
          describe={({ id, pathId }) => ({ source: names.get(pathId), sentence: atMatch(excerpts.get(id), words) })}
        />
      )}
    </>
  );
}
