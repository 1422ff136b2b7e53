import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { call, messageOf } from "../bridge.ts";
import { Button } from "../controls/Button.tsx";
import { Empty } from "../controls/states.tsx";

export function Failure({ problem }: { problem: string }) {
  return (
    <main className="fill" role="alert">
      <Empty
        icon={CircleAlert}
        tone="red"
        title="Path Manager could not show your paths"
        actions={
          <>
            <Button primary onClick={() => location.reload()}>
              Try again
            </Button>
            <Button onClick={() => call("copyDiagnostics")}>Copy diagnostics</Button>
          </>
        }
      >
        {problem}
      </Empty>
    </main>
  );
}

/** A fault in a screen leaves a way on, not a blank window. React allows this only in a class. */
export class Crash extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { problem: messageOf(error) };
  }

  override render() {
    return this.state.problem ? <Failure problem={this.state.problem} /> : this.props.children;
  }
}
