import { expect, test, vi } from "vitest";
import cases from "../../../tests/messages/grammar/cases.json";
import source from "../../../tests/messages/grammar/ru/common.ftl?raw";
import { type Arguments, createCatalog } from "./catalog";
import type { Key } from "./keys";
import { rich, sideArg, t } from "./translate";

// Python's tests render the same cases, so one translation reads alike in both.
test.each(cases)("$key gives $text", ({ key, args, text }) => {
  const { format } = createCatalog("ru", source);
  expect(format(key as Key, args as unknown as Arguments)).toBe(text);
});

test("a missing argument is logged, and the rest is still shown", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(t("list-and", { last: sideArg("black") })).toContain("and Black");
  expect(logged).toHaveBeenCalledOnce();
});

test("an element goes where its variable stands, and other text stays text", () => {
  const element = { type: "a" };
  expect(rich("list-or", { others: element }, { last: "<b>{ $others }" })).toEqual([
    "",
    element,
    " or <b>{ $others }",
  ]);
});
