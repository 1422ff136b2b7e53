import type { Piece } from "../../shared/change.ts";
import "./comparison.css";

export function Pieces({ pieces }: { pieces: Piece[] }) {
  return pieces.map(({ kind, text }, index) => {
    if (kind === "same") return text;
    return kind === "added" ? <ins key={index}>{text}</ins> : <del key={index}>{text}</del>;
  });
}
