export function Chips({ label, words }: { label: string; words: string[] }) {
  return (
    <ul className="chips" aria-label={label}>
      {words.map((word) => (
        <li key={word}>{word}</li>
      ))}
    </ul>
  );
}
