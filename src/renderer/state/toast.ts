import { create } from "zustand";

interface Toast {
  text: string;
  kind: "plain" | "undo" | "redo" | "problem";
}

export const useToast = create<{ toast: Toast | null }>(() => ({ toast: null }));

export const showToast = (text: string, kind: Toast["kind"] = "plain"): void =>
  useToast.setState({ toast: { text, kind } });
export const showProblem = (text: string): void => showToast(text, "problem");
export const dismissToast = (): void => useToast.setState({ toast: null });

export function dismissUndo(): void {
  const kind = useToast.getState().toast?.kind;
  if (kind === "undo" || kind === "redo") dismissToast();
}
