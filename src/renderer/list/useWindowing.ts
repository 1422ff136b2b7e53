import { type RefObject, useLayoutEffect, useState } from "react";

export const ROW_HEIGHT = 52;
const SPARE_ROWS = 6;

/**
 * The positions of the rows that are in sight in a scrolling element, and `cursor`, which is always drawn.
 * React Aria's virtual list still builds a node for every row, which takes too long for a path of thousands.
 */
export function useWindowing(scroller: RefObject<HTMLElement | null>, length: number, cursor: number): number[] {
  const [first, setFirst] = useState(0);
  const [fitting, setFitting] = useState(20);

  useLayoutEffect(() => {
    const element = scroller.current!;
    const measure = () => {
      setFirst(Math.floor(element.scrollTop / ROW_HEIGHT));
      setFitting(Math.ceil(element.clientHeight / ROW_HEIGHT));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [scroller]);

  const from = Math.max(0, Math.min(first, length - fitting) - SPARE_ROWS);
  const to = Math.min(length, first + fitting + SPARE_ROWS);
  const positions = Array.from({ length: to - from }, (_, index) => from + index);
  return positions.includes(cursor) ? positions : [...positions, cursor].sort((a, b) => a - b);
}
