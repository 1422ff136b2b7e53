// Prints the figures of docs/speed.md. Name parts to run only those: checks, start, commands, app.
import { checks } from "./speed/checks.ts";
import { commands, largeLibrary, startUp } from "./speed/commands.ts";
import { serveWorld } from "./speed/world.ts";

const wanted = (...parts: string[]): boolean =>
  process.argv.length === 2 || parts.some((part) => process.argv.includes(part));

if (wanted("checks")) await checks();
if (wanted("start")) {
  const world = await serveWorld("speed");
  await startUp(world);
  world.stop();
}
if (wanted("commands")) {
  const world = await serveWorld("speed", 10_000);
  await commands(world, await largeLibrary(world));
  world.stop();
}
