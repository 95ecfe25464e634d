// Searches the rule book's rules and terms.
import { locale, t } from "../messages/translate";
import type { LessonText } from "./api";
import { TERMS, type Term } from "./ruleTerms";

/** Two words match if they differ only in an ending of up to this many letters. */
const LONGEST_ENDING = 3;
const SHORTEST_STEM = 4;

function wordsOf(text: string): string[] {
  const plain = text.toLocaleLowerCase(locale).normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

const IGNORED = new Set(wordsOf(t("rules-ignored-words")));

/** Matches a word that is still being typed, and "castle" with "castling". */
function matches(wanted: string, word: string): boolean {
  if (wanted.length < SHORTEST_STEM - 1) return word === wanted;
  const stem = wanted.slice(0, Math.max(SHORTEST_STEM, wanted.length - LONGEST_ENDING));
  const isInflected = word.startsWith(stem) && word.length <= stem.length + LONGEST_ENDING + 1;
  return word.startsWith(wanted) || isInflected;
}

/** Returns the items that have every word, with those that have more in their heading first. */
function rank<T>(items: T[], wanted: string[], textsOf: (item: T) => [string, string[]]): T[] {
  const hits = (text: string) => {
    const words = wordsOf(text);
    return wanted.filter((one) => words.some((word) => matches(one, word))).length;
  };
  return items
    .map((item) => {
      const [heading, passages] = textsOf(item);
      const whole = passages.filter((text) => hits(`${heading} ${text}`) === wanted.length).length;
      return { item, whole, inHeading: hits(heading) };
    })
    .filter(({ whole }) => whole > 0)
    .sort((one, other) => other.inHeading - one.inHeading || other.whole - one.whole)
    .map(({ item }) => item);
}

export interface Found {
  terms: Term[];
  rules: LessonText[];
}

/** Returns undefined if nothing is asked for. A term that is found brings its rule with it. */
export function searchRules(lessons: LessonText[], query: string): Found | undefined {
  const words = wordsOf(query);
  if (words.length === 0) return undefined;
  const telling = words.filter((word) => !IGNORED.has(word));
  const wanted = telling.length > 0 ? telling : words;
  // A term's answer mentions much in passing, so only its names are searched.
  const terms = rank(TERMS, wanted, ({ name, aliases }) => [name, aliases.split(",")]);
  const byText = rank(lessons, wanted, ({ title, article, pages }) => [
    title,
    [article ?? "", ...pages.map((page) => page.text)],
  ]);
  const ofTerms = terms.flatMap((term) => lessons.filter(({ id }) => id === term.lesson));
  const byTitle = rank(byText, wanted, ({ title }) => [title, [""]]);
  return { terms, rules: [...new Set([...byTitle, ...ofTerms, ...byText])] };
}
