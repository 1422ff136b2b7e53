import type { Outline } from "./html.ts";

export function labelMainContent({ boxes, blocks }: Outline): void {
  const prose = new Float64Array(boxes.length);
  for (const block of blocks) prose[block.box]! += Math.max(0, block.text.length - block.linked - 30);
  for (let at = boxes.length - 1; at > 0; at--) prose[boxes[at]!.parent]! += prose[at]!;
  const furniture = new Uint8Array(boxes.length);
  boxes.forEach(
    (box, at) => (furniture[at] = furniture[box.parent] || +(box.furniture !== "no" && prose[at]! <= prose[0]! * 0.6)),
  );
  const worth = new Float64Array(boxes.length);
  for (const { box, text, linked } of blocks)
    worth[box]! += furniture[box] ? -text.length / 2 : text.length - 2 * linked;
  let best = 0;
  for (let at = boxes.length - 1; at > 0; at--) worth[boxes[at]!.parent]! += worth[at]!;
  for (let at = 1; at < boxes.length; at++) if (worth[at]! > 0 && worth[at]! >= worth[best]!) best = at;
  const inside = new Uint8Array(boxes.length);
  boxes.forEach((box, at) => (inside[at] = inside[box.parent] || +(at === best)));
  for (const block of blocks) block.main = !!inside[block.box] && !furniture[block.box];
}
