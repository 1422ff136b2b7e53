import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "electron-vite";
import type { Plugin } from "vite";

const license = { fileName: "LICENSES.md" };

/** electron-vite declares `require` in each chunk that mentions it, which breaks a library that declares its own. */
const withoutRequireShim: Plugin = {
  name: "without-require-shim",
  configResolved({ plugins }) {
    delete plugins.find(({ name }) => name === "vite:esm-shim")?.renderChunk;
  },
};

/** Each file costs a start a millisecond, so what the window and nearly every command need is kept in a few. */
const CORE = [
  { name: "shared", test: /src[\\/]shared[\\/]/ },
  { name: "store", test: /src[\\/]main[\\/]store[\\/]/ },
  {
    name: "library",
    test: /library[\\/](approve|author|backup|due|fixes|index-pages|judge|library|pace|page-detail|remembered|sample|save-file|search|settings|step|verdict|views)\.ts$/,
  },
];

export default defineConfig({
  main: {
    plugins: [withoutRequireShim],
    oxc: { typescript: { optimizeConstEnums: true } },
    // From its source its enums are inlined. Its own build looks each one up for every character of a page.
    resolve: { alias: { htmlparser2: fileURLToPath(new URL("../src/index.ts", import.meta.resolve("htmlparser2"))) } },
    build: {
      // Bundled libraries load several times faster. These two look for files of their own, so they stay outside.
      externalizeDeps: false,
      license,
      rolldownOptions: {
        preserveEntrySignatures: "allow-extension",
        external: ["better-sqlite3", "tinypool"],
        input: { app: "src/main/app/main.ts", cli: "src/main/cli/main.ts", worker: "src/main/work/worker.ts" },
        // The pool finds worker.js beside its own chunk.
        output: {
          chunkFileNames: "[name]-[hash].js",
          codeSplitting: { includeDependenciesRecursively: false, groups: CORE },
        },
      },
    },
  },
  preload: {
    // A sandboxed preload must be CommonJS.
    build: { rolldownOptions: { input: { preload: "src/main/app/preload.ts" }, output: { format: "cjs" } } },
  },
  renderer: {
    plugins: [react()],
    build: {
      minify: true,
      license,
      rolldownOptions: {
        input: ["src/renderer/index.html", "src/renderer/reader/index.html"],
      },
    },
  },
});
