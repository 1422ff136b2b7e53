import type { PortablePath } from "../../../shared/exchange.ts";
import { writeList } from "../jobs.ts";
import { writePages, writePathFile } from "../write/path-file.ts";

/** Any file that can be imported again, as text. */
export async function writePaths(format: "path" | Parameters<typeof writeList>[0], paths: PortablePath[]) {
  if (format !== "path") return writeList(format, paths);
  const written = paths.map((path) => ({ ...path, pages: path.pages.map((page) => writePages([page])) }));
  return Buffer.concat(writePathFile(written)).toString();
}
