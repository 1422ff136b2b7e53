import type { ReactNode } from "react";

interface Props {
  type?: "checkbox" | "radio";
  name?: string;
  checked: boolean | "mixed";
  onChange: (checked: boolean) => void;
  hint?: ReactNode;
  children: ReactNode;
}

/** A check box or radio button with its label, and a line of explanation under it. */
export function Tick({ type = "checkbox", name, checked, onChange, hint, children }: Props) {
  return (
    <label className="tick">
      <input
        type={type}
        name={name}
        checked={checked === true}
        ref={(input) => void (input && (input.indeterminate = checked === "mixed"))}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span className="grow">
        {children}
        {hint && <span className="hint">{hint}</span>}
      </span>
    </label>
  );
}
