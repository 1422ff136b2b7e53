import { createRoot } from "react-dom/client";
import { call } from "./bridge.ts";
import "./theme.css";

createRoot(document.getElementById("root")!).render(<h1>Path Manager</h1>);
void call("ready");
