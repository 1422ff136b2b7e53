/** Every command, on a library of 10,000 pages that also has one path of 5,000. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, repeated, scratch, show, timed } from "./figures.ts";
import type { World } from "./world.ts";

export type Bench = ReturnType<World["library"]>;

export async function largeLibrary(world: World): Promise<Bench> {
  const library = world.library();
  const rows = readFileSync(world.csv, "utf8").split("\n").slice(1, 5001);
  const huge = join(scratch, "huge.csv");
  writeFileSync(huge, ["path,url,title", ...rows.map((row) => row.replace(/^[^,]*/, "Huge"))].join("\n"));
  await library.run("import", world.csv, huge);
  await library.run("check");
  return library;
}

export async function startUp(world: World): Promise<void> {
  console.log("The command line's start, with 1,000 pages; the median of 21 runs");
  const { run } = world.library();
  await run("import", world.csv);
  await run("check");
  const works = [() => execFileSync(process.execPath, ["-e", ""]), () => run("--help"), () => run("list")];
  const rounds = await repeated(21, () => repeated(works.length, (i) => timed(works[i]!)));
  const [bare, help, list] = works.map((_, i) => median(rounds.map((round) => round[i]!))) as [number, number, number];
  show("bare Node", bare, "ms");
  show("--help", help / bare, "× bare Node", 3);
  show("list", list / bare, "× bare Node", 3);
}

export async function commands(world: World, { run }: Bench): Promise<void> {
  console.log("Commands, with 10,000 pages and a path of 5,000");
  const file = (name: string): string => join(scratch, name);
  const time = async (name: string, work: () => Promise<unknown>): Promise<void> =>
    show(name, (await timed(work)) / 1000, "s");
  await time("import of 10,000 links", () => world.library().run("import", world.csv));
  await time("the same import again", () => run("import", world.csv));
  await time("list", () => run("list"));
  await time("list of the huge path", () => run("list", "Huge"));
  await time("first search, which builds the index", () => run("search", "government"));
  await time("search", () => run("search", "president"));
  await time("editing a note", () => run("page", "12000", "--note", "Read the part about volcanoes"));
  await time("context and subject of the huge path", () => run("list", "Huge"));
  await time("check --due, with PageRank", () => run("check", "--due"));
  await time("approving the huge path", () => run("approve", "Huge"));
  await time("undoing that", () => run("undo"));
  for (const format of ["csv", "bookmarks", "markdown", "report"]) {
    await time(`export of everything as ${format}`, () => run("export", "--format", format, "-o", file(format)));
  }
  await time("hand-out of the huge path", () => run("export", "Huge", "--format", "handout", "-o", file("handout")));
  await time("path file of the huge path, with saved text", () => run("export", "Huge", "-o", file("huge.lessonpath")));
  await time("import of that path file", () => world.library().run("import", file("huge.lessonpath")));
  await time("backup", () => run("backup", file("backup.sqlite")));
  await time("restore", () => world.library().run("restore", file("backup.sqlite")));
}
