import { expect, test } from "vitest";
import type { LessonText, Page } from "./api";
import { searchRules } from "./searchRules";

function lesson(id: string, title: string, ...texts: string[]): LessonText {
  const pages = texts.map((text) => ({ text }) as Page);
  return { id, title, chapter: "", article: null, pages };
}

const BOOK = [
  lesson("check", "Getting out of check", "Your next move must end it."),
  lesson("repetition", "Repetition", "The same rights to castle."),
  lesson("castling", "Castling", "The king goes two squares.", "You can't castle out of check."),
  lesson("no-mate-possible", "No mate possible", "Two bare kings."),
  lesson("setting-up", "Setting up", "Think first."),
  lesson("pawn-moves", "The pawn", "It never steps back."),
  lesson("own", "Échecs à l'école", "A teacher's page."),
];
const ids = (query: string) => searchRules(BOOK, query)?.rules.map(({ id }) => id);

test.each([
  ["threefold", "repetition"],
  ["Three-fold repetition", "repetition"],
  ["insufficient material", "no-mate-possible"],
  ["perpetual check", "repetition"],
  ["touch-move", "setting-up"],
  ["touch move rule", "setting-up"],
  ["j’adoube", "setting-up"],
  ["can pawns move backwards", "pawn-moves"],
])("the usual term %s finds one answer, and its rule", (query, rule) => {
  expect(searchRules(BOOK, query)?.terms.map((term) => term.lesson)).toEqual([rule]);
  expect(ids(query)?.[0]).toBe(rule);
});

test("a whole question finds the page that has all of its telling words", () => {
  expect(ids("Can I castle out of check?")).toEqual(["castling"]);
});

test("a rule that is named comes before one that only mentions the word", () => {
  expect(ids("castle")).toEqual(["castling", "repetition"]);
});

test("accents, case and an unfinished word do not matter", () => {
  expect(ids("ECHECS eco")).toEqual(["own"]);
});

test("punctuation alone asks for nothing, and an unknown word finds nothing", () => {
  expect(searchRules(BOOK, " .*( ")).toBeUndefined();
  expect(searchRules(BOOK, "offside")).toEqual({ terms: [], rules: [] });
});
