// Reads the browser's English messages, for the type of their keys and for the unit tests.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const FOLDER = "../src/kibitz/locales/en";

export function englishSource() {
  const files = ["common.ftl", ...readdirSync(`${FOLDER}/web`).map((name) => `web/${name}`)];
  return files.map((file) => readFileSync(`${FOLDER}/${file}`, "utf8")).join("\n");
}

/** With this type, tsc rejects a key that the catalogue lacks. */
export function writeKeyType() {
  const keys = englishSource().match(/^[a-z][\w-]*(?= *=)/gm);
  const union = keys.map((key) => `\n  | "${key}"`).join("");
  writeFileSync("src/messages/keys.d.ts", `export type Key =${union};\n`);
}
