/** Joins the pieces in memory that all threads share, so that the whole crosses between them uncopied. */
export function sharedBytes(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(new SharedArrayBuffer(pieces.reduce((size, piece) => size + piece.length, 0)));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}
