import { MOST_PDF_PAGES } from "./limits.ts";

export async function readPdf(bytes: Uint8Array): Promise<{ title: string; paragraphs: string[] }> {
  const { getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const paragraphs: string[] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, MOST_PDF_PAGES); number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    paragraphs.push(items.map((item) => ("str" in item ? item.str + (item.hasEOL ? " " : "") : "")).join(""));
  }
  const { info } = await pdf.getMetadata();
  return { title: (info as { Title?: string }).Title ?? "", paragraphs };
}
