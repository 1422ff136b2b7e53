import { useLayoutEffect, useRef } from "react";
import { viewer } from "./bridge.ts";

/** Holds the place over which the main process lays the live page. Without it, the page is hidden. */
export function LivePage() {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = place.current!;
    const observer = new ResizeObserver(() => {
      const { x, y, width, height } = element.getBoundingClientRect();
      void viewer.call("place", { x, y, width, height });
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      void viewer.call("place", null);
    };
  }, []);
  return <div ref={place} className="live-page" />;
}
