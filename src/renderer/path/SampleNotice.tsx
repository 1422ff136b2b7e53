import { FlaskConical, Hourglass } from "lucide-react";
import { startTransition, useActionState } from "react";
import { check } from "../actions/library.ts";
import { call } from "../bridge.ts";
import { Button } from "../controls/Button.tsx";
import { Notice } from "../controls/states.tsx";
import { edit } from "../state/library.ts";

export function SampleNotice({ pathId, aged }: { pathId: number; aged: boolean }) {
  const [, pass, passing] = useActionState(
    () => edit(call("letTermPass").then(() => check({ pathIds: [pathId] }))),
    false,
  );
  return (
    <Notice
      icon={FlaskConical}
      tone="blue"
      actions={
        !aged && (
          <Button small primary icon={Hourglass} disabled={passing} onClick={() => startTransition(pass)}>
            Let a term pass
          </Button>
        )
      }
    >
      <strong>Sample lesson.</strong>{" "}
      {aged
        ? "A term has passed. Choose a flagged page, or click a red exclamation mark to mend its link."
        : "Its pages live on this computer. See what time does to them."}
    </Notice>
  );
}
