/** Dalal's figure 1: controls at the top left, the annotation at the top right, and the page below them. */
import { CornerUpLeft, Maximize } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import type { Lesson, Stop } from "../../shared/exchange.ts";
import { Markdown } from "../controls/Markdown.tsx";
import { Address } from "./Address.tsx";
import { viewer } from "./bridge.ts";
import { Controls } from "./Controls.tsx";
import { LivePage } from "./LivePage.tsx";
import { Opening, Unavailable } from "./Notice.tsx";
import { SavedText } from "./SavedText.tsx";
import { useVisit, visit } from "./visit.ts";

const WITHHELD = "The page is no longer there as it was.";

export function Reader({ lesson, first }: { lesson: Lesson; first: number }) {
  const [at, setAt] = useState(first);
  // Off the path by a link in the annotation, as against one in the page.
  const [detour, setDetour] = useState(false);
  const { turn, address, state, trouble, wandered } = useVisit();
  const stop = lesson.stops[at]!;
  const away = detour || wandered;
  const withheld = stop.withheld && !detour;
  const standIn = withheld || state === "failed" || (state === "refused" && !away);

  function go(to: number): void {
    const next = lesson.stops[to];
    if (!next) return;
    setAt(to);
    setDetour(false);
    visit(next.withheld ? null : next.openUrl);
  }

  function follow(url: string): void {
    // A note may well link to its own page, or to another that has since gone bad.
    const own = lesson.stops.findIndex((other) => other.withheld && other.url === url);
    if (own >= 0) return go(own);
    setDetour(true);
    visit(url);
  }

  useSteps({ first, at, last: lesson.stops.length - 1 }, go);

  return (
    <>
      <header className="lectern">
        <Controls lesson={lesson} at={at} go={go} />
        <section key={at} className="annotation" aria-label="Annotation" tabIndex={0}>
          <p className="soft">
            Page {at + 1} of {lesson.stops.length}
          </p>
          <h1 dir="auto">{stop.title}</h1>
          <Markdown text={stop.annotation} onLink={follow} />
        </section>
      </header>
      <p className="visually-hidden" aria-live="polite" role="region" aria-label="Position">
        {at + 1}. {stop.title}
      </p>
      <section className={away ? "bar away" : "bar"} aria-label="Address">
        {away && (
          <button className="button primary" title="Back to path (Alt+Home)" onClick={() => go(at)}>
            <CornerUpLeft /> Back to path
          </button>
        )}
        {withheld ? (
          <p className="address">Saved in Path Manager</p>
        ) : (
          <Address address={address} wandered={wandered} />
        )}
        <button
          className="button quiet icon"
          aria-label="Full screen"
          title="Full screen (F11)"
          onClick={() => void viewer.call("toggleFullScreen")}
        >
          <Maximize />
        </button>
      </section>
      <main key={turn}>
        {standIn ? (
          <StandIn
            stop={away ? undefined : stop}
            why={withheld ? WITHHELD : trouble}
            retry={withheld ? undefined : () => (away ? follow(address) : go(at))}
          />
        ) : state === "loading" ? (
          <Opening />
        ) : (
          <LivePage />
        )}
      </main>
    </>
  );
}

function StandIn({ stop, why, retry }: { stop?: Stop; why: string; retry?: () => void }) {
  const again = retry && (
    <button className="button small" onClick={retry}>
      Try again
    </button>
  );
  if (!stop?.saved?.blocks.length) return <Unavailable why={why}>{again}</Unavailable>;
  return (
    <SavedText saved={stop.saved} pin={stop.pin} why={why}>
      {again}
    </SavedText>
  );
}

/** Opens the first stop, and steps by keyboard. A presenter's clicker sends Page Up and Page Down. */
function useSteps({ first, at, last }: { first: number; at: number; last: number }, go: (to: number) => void): void {
  const begin = useEffectEvent(() => go(first));
  const step = useEffectEvent((name: "next" | "previous" | "return") =>
    go({ next: at + 1, previous: at - 1, return: at }[name]),
  );
  const press = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    const arrows = { ArrowRight: at + 1, ArrowLeft: at - 1 };
    const scrolls = target.closest("article, .annotation");
    const keys: Record<string, number> = scrolls
      ? arrows
      : { ...arrows, PageDown: at + 1, PageUp: at - 1, Home: 0, End: last };
    const to = keys[event.key];
    if (to === undefined || target.closest("select") || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  });
  useEffect(() => {
    begin();
    addEventListener("keydown", press);
    const stopHearing = viewer.on("step", step);
    return () => {
      removeEventListener("keydown", press);
      stopHearing();
    };
  }, []);
}
