import { Fragment } from "react";
import type { Piece } from "../../shared/change.ts";
import "./comparison.css";

export function Pieces({ pieces }: { pieces: Piece[] }) {
  return pieces.map(({ kind, text }, index) => {
    if (kind === "same") return text;
    const Mark = kind === "added" ? "ins" : "del";
    // The spaces at its ends stay outside the mark, or it would touch the next word.
    return (
      <Fragment key={index}>
        {text !== text.trimStart() && " "}
        <Mark>{text.trim()}</Mark>
        {text !== text.trimEnd() && " "}
      </Fragment>
    );
  });
}
