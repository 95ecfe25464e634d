// One rule of the rule book with its diagrams, and a list of terms.
import { Printer } from "lucide-preact";
import { t } from "../messages/translate";
import type { LessonText, Page } from "./api";
import { describeDrawing } from "./describeBoard";
import { Legend, Picture } from "./Picture";
import type { Term } from "./ruleTerms";
import { useLinks } from "./useLinks";

/** A longer strip wraps, in shorter rows so that no diagram is left alone on the last. */
const WIDEST_STRIP = 4;

export const ruleUrl = (id: string) => `/rules/${encodeURIComponent(id)}`;

export function Rule({ lesson }: { lesson: LessonText }) {
  const { id, title, article } = lesson;
  return (
    <article id={`rule-${id}`}>
      <header>
        <h3>{title}</h3>
        {article && <small>{t("course-book-article", { article })}</small>}
        <span class="rule-links">
          <a href={`${ruleUrl(id)}?print=1`} aria-label={t("rules-print-one-label", { title })}>
            <Printer />
            {t("rules-print-one")}
          </a>
          <a href={useLinks().to(id, 1)} aria-label={t("course-book-practise-title", { title })}>
            {t("course-book-practise")}
          </a>
        </span>
      </header>
      <Figures lesson={lesson} />
    </article>
  );
}

export function Figures({ lesson }: { lesson: LessonText }) {
  return (
    <div class="figures">
      {lesson.pages.map((page, index) => (
        <Figure key={index} page={page} />
      ))}
    </div>
  );
}

/** Each term links to its rule, if that is among `lessons`. */
export function Terms({ terms, lessons = [] }: { terms: Term[]; lessons?: LessonText[] }) {
  if (terms.length === 0) return null;
  return (
    <dl class="terms">
      {terms.map(({ name, answer, lesson }) => {
        const title = lessons.find(({ id }) => id === lesson)?.title;
        return (
          <div key={name} class="card">
            <dt>{name}</dt>
            <dd>
              {answer}
              {title && <a href={ruleUrl(lesson)}>{t("rules-see-rule", { title })}</a>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** An animation becomes a strip of diagrams, each with the move that comes next. */
function Figure({ page }: { page: Page }) {
  const count = page.pictures.length;
  return (
    <figure data-frames={count > WIDEST_STRIP ? WIDEST_STRIP - 1 : count}>
      <div class="frames">
        {page.pictures.map((picture, index) => (
          <div key={index}>
            <div role="img" aria-label={describeDrawing(picture)}>
              <Picture picture={picture} />
            </div>
            {count > 1 && <small>{picture.caption ?? t("course-book-afterward")}</small>}
          </div>
        ))}
      </div>
      <figcaption>
        {page.text}
        {page.legend && <Legend />}
      </figcaption>
    </figure>
  );
}
