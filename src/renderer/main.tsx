import "./theme.css";
import "./controls/controls.css";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { listenToShell } from "./actions/commands.ts";
import { call } from "./bridge.ts";
import { App } from "./frame/App.tsx";
import { Crash } from "./frame/Crash.tsx";
import { listenToLibrary } from "./state/library.ts";

listenToLibrary();
listenToShell();
// At once, so that its first question leaves without waiting for a turn.
flushSync(() =>
  createRoot(document.getElementById("root")!).render(
    <Crash>
      <App />
    </Crash>,
  ),
);
void call("ready");
