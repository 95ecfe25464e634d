import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findLayerFaults } from "./checkLayers.js";

function faultsOf(files) {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, source] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), source);
  }
  return findLayerFaults(root, ["high", "low"]);
}

test("imports of lower folders, of the same folder and of packages pass", () => {
  const source = 'import "../low/b"; import "./c"; import "high/d";';
  expect(faultsOf({ "high/a.ts": source, "low/b.ts": 'import "high/d";' })).toEqual([]);
});

test.each([
  'import { a } from "../../high/a";',
  'import type { A } from "../../high/a";',
  'export * from "../../high/a";',
  'import "../../high/a.css";',
  'const a = await import("../../high/a");',
])("an upward import fails: %s", (source) => {
  expect(faultsOf({ "low/deep/b.ts": source })).toEqual([expect.stringContaining("higher layer")]);
});

test("a circle between two folders fails", () => {
  const circle = { "high/a.ts": 'import "../low/b";', "low/c.ts": 'import "../high/d";' };
  expect(faultsOf(circle)).toHaveLength(1);
});

test("a folder that is not listed fails", () => {
  expect(faultsOf({ "new/a.ts": "" })).toEqual(["new is not listed in LAYERS."]);
});
