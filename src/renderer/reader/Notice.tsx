import { CloudOff, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

export function Opening() {
  return (
    <div className="notice opening" role="status">
      <LoaderCircle />
      <p>Opening the page…</p>
    </div>
  );
}

export function Unavailable({ why, children }: { why: string; children?: ReactNode }) {
  return (
    <div className="notice" role="status">
      <CloudOff />
      <h2>This page cannot be shown</h2>
      <p>{why}</p>
      {children}
    </div>
  );
}
