import { useDraft } from "./useDraft.ts";

interface Props {
  label: string;
  name: string;
  placeholder?: string;
  save: (name: string) => Promise<boolean>;
}

/** A heading that she can type over. It wraps, but holds one line of text. */
export function NameField({ label, name, placeholder, save }: Props) {
  const draft = useDraft(name, (text) => save(text.replaceAll("\n", " ")));
  return (
    <textarea
      className="name-field"
      rows={1}
      aria-label={label}
      placeholder={placeholder}
      spellCheck={false}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
        event.preventDefault();
        draft.onBlur();
      }}
      {...draft}
    />
  );
}
