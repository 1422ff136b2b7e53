import { join } from "node:path";
import { expect, test } from "vitest";
import { classroom } from "./testing/classroom.ts";
import { article, paragraph, paragraphs } from "./testing/site.ts";

const csv = (...rows) => ["path,url,title,annotation", ...rows].join("\n");
const link = (name, rest = ",") => `Week 1,https://school.test/${name},${rest}`;
const names = (rows) => rows.map((row) => row.url.split("/").pop());

test("importing again adds new links in their place, and overwrites nothing", async () => {
  const { api, write, bring, rows } = await classroom();
  const [pathId] = await bring(write("links.csv", csv(link("a", "A,"), link("c", "C,old note"), link("d"))));
  const [a, , d] = await rows(pathId);
  await api.editPage(a.id, { title: "Mine" });
  await api.editPaths([pathId], { name: "Renamed" });
  await api.deletePages([d.id]);

  const file = write("links.csv", csv(link("a", "Theirs,a note"), link("b"), link("c", "C,new note"), link("d")));
  const preview = await api.previewImport({ files: [file] });
  expect(preview).toMatchObject({ paths: [{ known: true }], skipped: [{ text: "https://school.test/d" }] });
  expect(await api.finishImport(preview.token, [])).toEqual([pathId]);
  expect(await api.path(pathId)).toMatchObject({
    name: "Renamed",
    rows: [{ title: "Mine", annotation: "a note" }, { url: "https://school.test/b" }, { annotation: "old note" }],
  });
});

test("a namesake from another file is another path", async () => {
  const { api, write, bring } = await classroom();
  await bring(write("biology.csv", csv(link("a"), link("b"), link("c"))));
  await bring(write("history.csv", csv(link("a"), link("y"), link("z"))));
  expect((await api.overview()).paths).toHaveLength(2);
});

test("a preview changes nothing, what is unticked stays out, and the import is one step", async () => {
  const { api, write, rows } = await classroom();
  const file = write("links.csv", csv(link("a"), link("b"), "Week 2,https://school.test/z,,"));
  const { token } = await api.previewImport({ files: [file] });
  expect((await api.overview()).paths).toEqual([]);
  const ids = await api.finishImport(token, [
    [0, 0],
    [1, 0],
  ]);
  expect(ids).toHaveLength(1);
  expect(names(await rows(ids[0]))).toEqual(["b"]);
  expect(await api.undo()).toBe("Import");
  expect((await api.overview()).paths).toEqual([]);
});

test("a file with no links is refused in words", async () => {
  const { write, bring } = await classroom();
  await expect(bring(write("empty.html", "<p>Nothing here</p>"))).rejects.toThrow(/no links/i);
});

test("a page of links is imported by its address", async () => {
  const { api, site } = await classroom();
  site.pages.set("/list", article("Reading", ['Start with <a href="/lava">Lava</a>, then the rest.']));
  const { paths } = await api.previewImport({ url: `${site.url}/list` });
  expect(paths[0].pages).toMatchObject([{ url: `${site.url}/lava`, title: "Lava" }]);
  await expect(api.previewImport({ url: `${site.url}/none` })).rejects.toThrow("404");
});

test("a path file lets another library go on where this one stopped", async () => {
  const here = await classroom();
  const { pathId, ids } = await here.lesson("lava", "ash");
  await here.api.editPaths([pathId], { course: "Geography", classDate: "2027-09-30" });
  await here.api.editPage(ids[0], { title: "Rivers – 河 🌍", annotation: "Note", pin: paragraph("lava1") });
  await here.api.movePages([ids[1]], pathId, ids[0]);
  await here.api.approve(ids);
  here.site.pages.set("/lava", article("lava", paragraphs("lava").slice(0, 15)));
  await here.api.check();
  const file = join(here.folder, "course.lessonpath");
  await here.library.exportTo(file, [pathId], "path");

  const there = await classroom();
  const [copyId] = await there.bring(file);
  const carried = ({ url, title, annotation, change, approved, pin }) => ({
    url,
    title,
    annotation,
    change,
    approved,
    pin,
  });
  expect((await there.rows(copyId)).map(carried)).toEqual((await here.rows(pathId)).map(carried));
  expect((await there.rows(copyId))[1]).toMatchObject({ change: "medium", pin: "intact" });
  expect(await there.api.overview()).toMatchObject({
    courses: [{ name: "Geography" }],
    paths: [{ classDate: "2027-09-30" }],
  });
});
