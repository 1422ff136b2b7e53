import { expect, test } from "vitest";
import { titleScores, titleWorthAQuery, withoutSiteName } from "./titles.ts";

const URL = "https://www.hillside.example/earth";
const history = (...titles) => titles.map((title, at) => ({ at, title }));

test.each([
  ["Volcano - Wikipedia", "https://en.wikipedia.org/wiki/Volcano", "Volcano"],
  ["Volcanoes – KS3 Geography – BBC Bitesize", "https://www.bbc.co.uk/a", "Volcanoes – KS3 Geography"],
  ["Etna Wakes - The New York Times", "https://www.nytimes.com/a", "Etna Wakes"],
  ["Khan Academy: Plate tectonics", "https://khanacademy.org/a", "Plate tectonics"],
  ["Lava | Some Other Name", URL, "Lava"],
  ["Lava: a student's guide :: Hillside", URL, "Lava: a student's guide"],
  ["Mercury - the smallest planet", URL, "Mercury - the smallest planet"],
  ["Moons of Jupiter - Science Museum", "https://moons.sciencemuseum.example/", "Moons of Jupiter"],
  ["Life on Mars - a history", "https://mars.example/", "Life on Mars - a history"],
  ["Hillside", URL, "Hillside"],
  ["Lava - Hillside", "not an address", "Lava - Hillside"],
])("%j loses its site's name", (title, url, bare) => expect(withoutSiteName(title, url)).toBe(bare));

test("titles are scored against the one before and the first", () => {
  expect(titleScores(history("Lava flows | Hillside", "Lava glows - Hillside", "Lava glowz"), URL)).toEqual([
    { at: 0, title: "Lava flows", sliding: 1, rooted: 1 },
    { at: 1, title: "Lava glows", sliding: 0.9, rooted: 0.9 },
    { at: 2, title: "Lava glowz", sliding: 0.9, rooted: 0.8 },
  ]);
});

test("the title worth a query is the newest before a sudden change", () => {
  expect(titleWorthAQuery(history("Home", "Shield volcano", "Shield volcanoes", "Cheap loans"), URL)).toBe(
    "Shield volcanoes",
  );
  expect(
    titleWorthAQuery(history("Home | Hillside", "Untitled Document", "index.html", "", "www.hillside.example"), URL),
  ).toBeNull();
  expect(titleWorthAQuery(history("1984"), URL)).toBe("1984");
});
