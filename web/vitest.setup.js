// Gives the tests' document what index.html has: the English catalogue, and the live region.
import { cleanup } from "@testing-library/preact";
import { afterEach, vi } from "vitest";
import { englishSource } from "./englishCatalog.js";

const template = document.createElement("template");
template.id = "messages";
template.content.append(englishSource());
const announcements = document.createElement("div");
announcements.id = "announcements";
document.body.append(template, announcements);
document.documentElement.lang = "en";

// happy-dom lacks this. An error that is thrown again fails the run.
globalThis.reportError = (error) => {
  throw error;
};

afterEach(() => {
  cleanup();
  announcements.replaceChildren();
  vi.useRealTimers();
});
