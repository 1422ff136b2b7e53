import type { PageText } from "../../shared/content.ts";
import { decoded } from "../web/body.ts";
import type { FetchOptions, Web } from "../web/types.ts";

export interface Video {
  /** The page on which people watch it, whatever form the link has. */
  watch: string;
  oembed: string;
}

export function videoAt(url: string): Video | null {
  const { protocol, hostname, pathname, searchParams } = new URL(url);
  const place = hostname.replace(/^(?:www|m|music|player)\./, "") + pathname;
  const youtube =
    place === "youtube.com/watch"
      ? searchParams.get("v")
      : /^(?:youtu\.be|youtube(?:-nocookie)?\.com\/(?:embed|shorts|live|v))\/(?!videoseries|live_stream)([\w-]+)/.exec(
          place,
        )?.[1];
  if (youtube) {
    const watch = `//www.youtube.com/watch?v=${encodeURIComponent(youtube)}`;
    return {
      watch: protocol + watch,
      oembed: `https://www.youtube.com/oembed?format=json&url=${encodeURIComponent(`https:${watch}`)}`,
    };
  }
  const [, vimeo, hash = searchParams.get("h")] =
    /^vimeo\.com\/(?:video\/|channels\/[\w-]+\/)?(\d+)(?:\/([\da-f]+))?\/?$/.exec(place) ?? [];
  if (!vimeo) return null;
  // An unlisted video is found only with its hash.
  const watch = `//vimeo.com/${vimeo}${hash ? `/${encodeURIComponent(hash)}` : ""}`;
  return {
    watch: protocol + watch,
    oembed: `https://vimeo.com/api/oembed.json?url=${encodeURIComponent(`https:${watch}`)}`,
  };
}

const MAX_NAME = 500;

/** Null where the service did not say: its 403 may mean a private video, or only one that may not be embedded. */
export async function askOembed(
  web: Web,
  video: Video,
  options: FetchOptions,
): Promise<{ title: string; author: string } | "removed" | "unembeddable" | null> {
  try {
    const reply = await web.fetch(video.oembed, {
      ...options,
      headers: { accept: "application/json", "accept-encoding": "identity" },
      maxBytes: 65_536,
    });
    if (reply.status === 400 || reply.status === 404) return "removed";
    if (reply.status === 401) return "unembeddable";
    const { title, author_name } = JSON.parse(new TextDecoder().decode(decoded(reply))) as Record<string, unknown>;
    if (reply.status !== 200 || typeof title !== "string") return null;
    return {
      title: title.slice(0, MAX_NAME),
      author: typeof author_name === "string" ? author_name.slice(0, MAX_NAME) : "",
    };
  } catch {
    return null;
  }
}

export function textOfVideo({ title, author }: { title: string; author: string }): PageText {
  const blocks = [title, author].filter(Boolean).map((text) => ({ kind: "paragraph" as const, text, main: true }));
  return { format: "video", title, language: "", blocks, links: [] };
}
