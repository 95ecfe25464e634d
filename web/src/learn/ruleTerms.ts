// The usual terms for the rules, which the lessons put in plainer words.
import { type Key, t } from "../messages/translate";

export interface Term {
  /** The id of the lesson whose rule it belongs to. */
  lesson: string;
  name: string;
  /** Other words by which people look for it. */
  aliases: string;
  answer: string;
}

const KEYS: [lesson: string, name: Key, aliases: Key, answer: Key][] = [
  [
    "repetition",
    "rules-term-threefold",
    "rules-term-threefold-words",
    "rules-term-threefold-answer",
  ],
  [
    "repetition",
    "rules-term-perpetual",
    "rules-term-perpetual-words",
    "rules-term-perpetual-answer",
  ],
  [
    "no-mate-possible",
    "rules-term-insufficient",
    "rules-term-insufficient-words",
    "rules-term-insufficient-answer",
  ],
  ["fifty-moves", "rules-term-fifty", "rules-term-fifty-words", "rules-term-fifty-answer"],
  ["stalemate", "rules-term-draw", "rules-term-draw-words", "rules-term-draw-answer"],
  [
    "setting-up",
    "rules-term-touch-move",
    "rules-term-touch-move-words",
    "rules-term-touch-move-answer",
  ],
  ["pins", "rules-term-illegal", "rules-term-illegal-words", "rules-term-illegal-answer"],
  ["setting-up", "rules-term-zugzwang", "rules-term-zugzwang-words", "rules-term-zugzwang-answer"],
  [
    "checkmate",
    "rules-term-king-capture",
    "rules-term-king-capture-words",
    "rules-term-king-capture-answer",
  ],
  ["clock", "rules-term-flag", "rules-term-flag-words", "rules-term-flag-answer"],
  ["clock", "rules-term-increment", "rules-term-increment-words", "rules-term-increment-answer"],
  ["castling", "rules-term-castling", "rules-term-castling-words", "rules-term-castling-answer"],
  ["pawn-moves", "rules-term-backward", "rules-term-backward-words", "rules-term-backward-answer"],
  ["promotion", "rules-term-queening", "rules-term-queening-words", "rules-term-queening-answer"],
  [
    "agreement-and-resignation",
    "rules-term-resigning",
    "rules-term-resigning-words",
    "rules-term-resigning-answer",
  ],
  ["notation", "rules-term-notation", "rules-term-notation-words", "rules-term-notation-answer"],
  ["pieces", "rules-term-names", "rules-term-names-words", "rules-term-names-answer"],
  [
    "opening",
    "rules-term-scholars-mate",
    "rules-term-scholars-mate-words",
    "rules-term-scholars-mate-answer",
  ],
];

export const TERMS: Term[] = KEYS.map(([lesson, name, aliases, answer]) => ({
  lesson,
  name: t(name),
  aliases: t(aliases),
  answer: t(answer),
}));
