const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** Safe in the text and the attributes of both HTML and XML. */
export const escapeText = (text: string): string => text.replace(/[&<>"']/g, (mark) => ENTITIES[mark]!);
