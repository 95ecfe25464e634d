// Checks that each folder of src/ imports only from the folders below it.
// Biome's noImportCycles finds the circles inside one folder.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** The folders of src/, highest first. No two share a level, so no two can import each other. */
const LAYERS = [
  "main.tsx",
  "shell",
  "home",
  "progress",
  "game",
  "friends",
  "puzzles",
  "review",
  "analysis",
  "setup",
  "club",
  "learn",
  "smallgames",
  "mygames",
  "players",
  "study",
  "panel",
  "board",
  "ui",
  "api",
  "messages",
  "styles",
];

const layerOf = (path) => path.split(sep)[0];

/** Returns a line for each upward import under `root`, and for each folder that `layers` lacks. */
export function findLayerFaults(root, layers) {
  const files = readdirSync(root, { recursive: true }).filter((file) => /\.(tsx?|css)$/.test(file));
  const unlisted = [...new Set(files.map(layerOf))].filter((layer) => !layers.includes(layer));
  if (unlisted.length > 0) return unlisted.map((layer) => `${layer} is not listed in LAYERS.`);

  return files.flatMap((file) => {
    // Unlike a bundler's list of inputs, TypeScript's includes the imports of types.
    const { importedFiles } = ts.preProcessFile(readFileSync(join(root, file), "utf8"));
    const above = layers.slice(0, layers.indexOf(layerOf(file)));
    return importedFiles
      .filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => join(dirname(file), fileName))
      .filter((target) => above.some((layer) => layer.split(".")[0] === layerOf(target)))
      .map((target) => `${file} imports ${target}, which is in a higher layer.`);
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const faults = findLayerFaults("src", LAYERS);
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
