import MarkdownIt from "markdown-it";
import type { MouseEvent } from "react";

// Raw HTML stays text, nothing is loaded from elsewhere, and a link can only be a web address.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable("image");
markdown.validateLink = (url) => /^https?:\/\//i.test(url);

/** A teacher's note. A click on one of its links goes to `onLink` and never navigates the window. */
export function Markdown({ text, onLink }: { text: string; onLink: (url: string) => void }) {
  function follow(event: MouseEvent) {
    const link = (event.target as Element).closest("a");
    if (!link) return;
    event.preventDefault();
    onLink(link.href);
  }
  return <div className="markdown" onClick={follow} dangerouslySetInnerHTML={{ __html: markdown.render(text) }} />;
}
