import { useState } from "react";
import { Button } from "../controls/Button.tsx";

export function SearchWords({ queries, onSearch }: { queries: string[]; onSearch: (words: string) => void }) {
  const [typed, setTyped] = useState<string>();
  const words = typed ?? queries[0] ?? "";
  const search = () => words.trim() && onSearch(words.trim());
  return (
    <div className="stack">
      <h3>Search words</h3>
      <textarea
        className="field search-words"
        aria-label="Search words"
        placeholder="Words to search for"
        value={words}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
          event.preventDefault();
          search();
        }}
      />
      <Button small disabled={!words.trim()} onClick={search}>
        Search with these words
      </Button>
      {queries.length > 1 && (
        <details className="hint">
          <summary>All {queries.length} searches made</summary>
          {queries.map((query, index) => (
            <p key={index} className="quote">
              {query}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
