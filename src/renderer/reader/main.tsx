import { createRoot } from "react-dom/client";
import "../theme.css";
import "./reader.css";
import { viewer } from "./bridge.ts";
import { Preview } from "./Preview.tsx";
import { Reader } from "./Reader.tsx";

const subject = await viewer.call("subject");
document.title = "url" in subject ? "Preview" : subject.lesson.name || "Present";
createRoot(document.getElementById("root")!).render(
  "url" in subject ? <Preview url={subject.url} /> : <Reader {...subject} />,
);
