import { useEffect, useState } from "react";
import type { Api } from "../../shared/api.ts";
import { call, messageOf } from "../bridge.ts";
import { useLibrary } from "./library.ts";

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

/** For questions that cost a visit to the web. */
export function useAnswerOnce<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): AnswerTo<Name> {
  return useQuestion(name, args, false);
}

function useQuestion<Name extends keyof Api>(name: Name, args: Parameters<Api[Name]>, live: boolean): AnswerTo<Name> {
  const [answer, setAnswer] = useState<AnswerTo<Name>>({});
  // As text, equal arguments are the same dependency. JSON writes an absent one as null.
  const question = JSON.stringify(args);

  useEffect(() => {
    const given = (JSON.parse(question) as unknown[]).map((arg) => arg ?? undefined) as Parameters<Api[Name]>;
    let wanted = true;
    let asking = false;
    let outdated = false;
    // One call at a time: a burst of changes costs one more call, and answers cannot overtake each other.
    async function ask() {
      outdated = true;
      if (asking) return;
      asking = true;
      while (outdated && wanted) {
        outdated = false;
        const next = await call(name, ...given).then(
          (value) => ({ value }) as AnswerTo<Name>,
          (error: unknown) => ({ problem: messageOf(error) }),
        );
        if (wanted) setAnswer(next);
      }
      asking = false;
    }
    void ask();
    const unsubscribe = useLibrary.subscribe((now, before) => {
      if (live && now.revision !== before.revision) void ask();
    });
    return () => {
      wanted = false;
      unsubscribe();
    };
  }, [name, question, live]);

  return answer;
}
