import { useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";
import type { Api } from "../../shared/api.ts";
import { call, messageOf } from "../bridge.ts";
import { keepFresh } from "./refresh.ts";

/** The question may be about something that was just deleted, which is about to leave the screen. */
const GRACE_MS = 200;

interface Answer<Value> {
  /** The last answer stays until the next arrives, so that nothing flickers. */
  value?: Value;
  problem?: string;
}

type AnswerTo<Name extends keyof Api> = Answer<Awaited<ReturnType<Api[Name]>>>;

/** Asks the library, and asks again whenever it changes. */
export function useAnswer<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): AnswerTo<Name> {
  return useQuestion(name, args, true);
}

/** For questions that cost a visit to the web, or whose answer serves only for a moment. */
export function useAnswerOnce<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): AnswerTo<Name> {
  return useQuestion(name, args, false);
}

/** For a search of the web, which ends when she leaves it. */
export function useFinds<Name extends "sureMatches" | "suggest">(
  name: Name,
  ...args: Parameters<Api[Name]>
): AnswerTo<Name> {
  useLayoutEffect(() => () => void call("cancelRecovery"), []);
  return useQuestion(name, args, false);
}

function useQuestion<Name extends keyof Api>(name: Name, args: Parameters<Api[Name]>, live: boolean): AnswerTo<Name> {
  const [answer, setAnswer] = useState<AnswerTo<Name>>({});
  // As text, equal arguments are the same dependency. JSON writes an absent one as null.
  const question = JSON.stringify(args);

  // The question leaves before the screen is laid out, so that the two go on side by side.
  useLayoutEffect(() => {
    const given = (JSON.parse(question) as unknown[]).map((arg) => arg ?? undefined) as Parameters<Api[Name]>;
    let wanted = true;
    let asking = false;
    let due = false;
    let outdated = false;
    let answered = false;
    // One call at a time: a burst of changes costs one more call, and answers cannot overtake each other.
    async function ask() {
      due = true;
      if (asking) return;
      asking = true;
      while ((due || outdated) && wanted) {
        due = outdated = false;
        const next = await call(name, ...given).then(
          (value) => ({ value }) as AnswerTo<Name>,
          async (error: unknown) => {
            if (answered) await new Promise((done) => setTimeout(done, GRACE_MS));
            return { problem: messageOf(error) };
          },
        );
        answered = true;
        // At once, or a key could slip in and act on the answer before.
        if (wanted && !outdated) flushSync(() => setAnswer(next));
      }
      asking = false;
    }
    void ask();
    const forget = live ? keepFresh({ ask, outdate: () => (outdated = true) }) : undefined;
    return () => {
      wanted = false;
      forget?.();
    };
  }, [name, question, live]);

  return answer;
}
