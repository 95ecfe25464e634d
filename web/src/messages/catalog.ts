// Renders Fluent messages. Pages use it through translate.ts.

import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentValue,
  type FluentVariable,
} from "@fluent/bundle";
import type { Key } from "./keys";

/** A plain string is a user's own text, a square, or text that is translated already. */
export type Argument = string | number | Date | Message | readonly Argument[];
export type Arguments = Record<string, Argument>;

/** A message that is an argument of another one, which may ask for its gender or case. */
export interface Message {
  key: Key;
  args?: Arguments;
}

/** Renders one language's messages, with the same functions as kibitz/messages/catalog.py. */
export function createCatalog(language: string, source: string) {
  class Nested extends FluentType<Message> {
    toString() {
      return format(this.value.key, this.value.args);
    }
  }

  class List extends FluentType<FluentValue[]> {
    toString() {
      return this.value.map(textOf).join(", ");
    }
  }

  function toFluent(argument: Argument): FluentVariable {
    if (Array.isArray(argument)) return new List(argument.map(toListItem));
    if (typeof argument !== "object" || argument instanceof Date) return argument;
    return new Nested(argument as Message);
  }

  function toListItem(item: Argument): FluentValue {
    const value = toFluent(item);
    return value instanceof FluentType ? value : value.toLocaleString(bundle.locales);
  }

  function textOf(value: FluentValue | undefined): string {
    return value instanceof Nested || value instanceof List
      ? value.toString()
      : `${value?.valueOf()}`;
  }

  function formOf(value: FluentValue, name: string): FluentValue {
    if (value instanceof List) return new List(value.value.map((item) => formOf(item, name)));
    if (!(value instanceof Nested)) return value;
    const { key, args } = value.value;
    return bundle.getMessage(key)?.attributes[name] ? format(key, args, name) : value;
  }

  const series =
    (key: Key): FluentFunction =>
    ([list]) => {
      const items = (list as List).value.map(textOf);
      const last = items.pop() ?? "";
      return items.length ? format(key, { others: items, last }) : last;
    };

  const functions: Record<string, FluentFunction> = {
    AND: series("list-and"),
    OR: series("list-or"),
    FORM: ([value, name]) => formOf(value as FluentValue, name as string),
    CAPITALIZE: ([value]) => textOf(value).replace(/^./u, (letter) => letter.toUpperCase()),
    KEY: ([message]) => (message as Nested).value.key,
    COUNT: ([list]) => new FluentNumber((list as List).value.length),
  };
  // Kibitz's English is British, which shows in dates.
  const locale = language === "en" ? "en-GB" : language;
  const bundle = new FluentBundle(locale, { functions, useIsolating: false });
  bundle.addResource(new FluentResource(source));

  /** A faulty message is logged and shown as well as it can be, so that the page still works. */
  function format(key: Key, args: Arguments = {}, attribute?: string): string {
    const message = bundle.getMessage(key);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    const errors = pattern ? [] : [new Error("There is no such message.")];
    const values = Object.entries(args).map(([name, value]) => [name, toFluent(value)]);
    const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(values), errors) : key;
    for (const error of errors) console.error(`${key}: ${error.message}`);
    return text;
  }

  return { locale, format };
}
