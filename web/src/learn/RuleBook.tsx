import "./learn.css";
import "./rule-book.css";
import { ArrowLeft, GraduationCap, Printer, SearchX } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { NotFound } from "../ui/NotFound";
import { LoadingOrError, Placeholder } from "../ui/states";
import { replaceUrl } from "../ui/urls";
import { useTitle } from "../ui/useTitle";
import { fetchRules, type LessonText } from "./api";
import { byChapter } from "./lessons";
import { Figures, Rule, ruleUrl, Terms } from "./Rule";
import { TERMS } from "./ruleTerms";
import { type Found, searchRules } from "./searchRules";
import { useLinks } from "./useLinks";

const LONGEST_SEARCH = 100;

/** The pages of every lesson, to look things up in or to print. With `id`, it is one rule alone. */
export function RuleBook({ id }: { id?: string }) {
  const { data: lessons, ...loading } = useLoaded(fetchRules);
  if (!lessons) return <LoadingOrError alone title={t("course-no-book")} {...loading} />;
  if (!id) return <WholeBook lessons={lessons} />;
  const lesson = lessons.find((one) => one.id === id);
  return lesson ? <SingleRule key={id} lesson={lesson} /> : <NotFound />;
}

function WholeBook({ lessons }: { lessons: LessonText[] }) {
  useTitle(t("course-book"));
  const [words, setWords] = useState(useLocation().query.q?.slice(0, LONGEST_SEARCH) ?? "");
  const found = useMemo(() => searchRules(lessons, words), [lessons, words]);
  // The browser looked for the address's anchor before the book had come.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  function search(typed: string) {
    setWords(typed);
    replaceUrl(typed ? `/rules?${new URLSearchParams({ q: typed })}` : "/rules");
  }

  return (
    <div class={found ? "page learn book excerpt" : "page learn book"}>
      <header class="page-head">
        <h1>{t("course-book")}</h1>
        <PrintButton />
      </header>
      <input
        class="field"
        type="search"
        aria-label={t("rules-search")}
        placeholder={t("rules-search-example")}
        maxLength={LONGEST_SEARCH}
        value={words}
        onInput={(event) => search(event.currentTarget.value)}
      />
      <p class="visually-hidden" role="status">
        {found && t("rules-found", { count: found.terms.length + found.rules.length })}
      </p>
      {found ? (
        <Results {...{ found, words, lessons }} onClear={() => search("")} />
      ) : (
        <Chapters lessons={lessons} />
      )}
      <small>{t("course-book-credit")}</small>
    </div>
  );
}

function Chapters({ lessons }: { lessons: LessonText[] }) {
  const chapters = byChapter(lessons);
  return (
    <>
      <p class="marks-key">{t("course-book-key")}</p>
      <nav aria-label={t("course-book-contents")}>
        {chapters.map(([chapter, members]) => (
          <p key={chapter}>
            <strong>{chapter}</strong>
            {members.map(({ id, title }) => (
              <a key={id} href={`#rule-${id}`}>
                {title}
              </a>
            ))}
          </p>
        ))}
      </nav>
      {chapters.map(([chapter, members]) => (
        <section key={chapter}>
          <h2>{chapter}</h2>
          {members.map((lesson) => (
            <Rule key={lesson.id} lesson={lesson} />
          ))}
        </section>
      ))}
      <section>
        <h2>{t("rules-terms")}</h2>
        <Terms terms={TERMS} lessons={lessons} />
      </section>
    </>
  );
}

interface ResultsProps {
  found: Found;
  words: string;
  lessons: LessonText[];
  onClear(): void;
}

function Results({ found: { terms, rules }, words, lessons, onClear }: ResultsProps) {
  if (terms.length + rules.length === 0)
    return (
      <Placeholder
        icon={SearchX}
        title={t("rules-none-title")}
        text={t("rules-none-text", { words })}
      >
        <button type="button" class="button" onClick={onClear}>
          {t("rules-show-all")}
        </button>
      </Placeholder>
    );
  return (
    <section>
      <h2 class="visually-hidden">{t("rules-search")}</h2>
      <Terms terms={terms} lessons={lessons} />
      {rules.map((lesson) => (
        <Rule key={lesson.id} lesson={lesson} />
      ))}
    </section>
  );
}

/** One rule on a page of its own. A link with `?print` opens the browser's print dialog, once. */
function SingleRule({ lesson }: { lesson: LessonText }) {
  const { id, title, article } = lesson;
  useTitle(title);
  useEffect(() => {
    if (!new URLSearchParams(location.search).has("print")) return;
    replaceUrl(ruleUrl(id));
    document.fonts.ready.then(() => print());
  }, []);
  return (
    <div class="page learn book excerpt single">
      <header class="page-head">
        <h1>{title}</h1>
        <div class="button-row">
          <a class="button" href="/rules">
            <ArrowLeft />
            {t("course-rule-book-link")}
          </a>
          <a class="button" href={useLinks().to(id, 1)}>
            <GraduationCap />
            {t("course-book-practise")}
          </a>
          <PrintButton />
        </div>
      </header>
      {article && <small>{t("course-book-article", { article })}</small>}
      <Figures lesson={lesson} />
      <Terms terms={TERMS.filter((term) => term.lesson === id)} />
      <p class="marks-key">{t("course-book-key")}</p>
      <small>{t("course-book-credit")}</small>
    </div>
  );
}

function PrintButton() {
  return (
    <button type="button" class="button" onClick={() => print()}>
      <Printer />
      {t("course-book-print")}
    </button>
  );
}
