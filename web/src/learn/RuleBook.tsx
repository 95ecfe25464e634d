import "./learn.css";
import "./rule-book.css";
import { Printer } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { LoadingOrError } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchRules, type LessonText, type Page } from "./api";
import { describeDrawing } from "./describeBoard";
import { byChapter } from "./lessons";
import { Legend, Picture } from "./Picture";
import { useLinks } from "./useLinks";

/** A longer strip wraps, in shorter rows so that no diagram is left alone on the last. */
const WIDEST_STRIP = 4;

/** The pages of every lesson, to look things up in or to print. */
export function RuleBook() {
  useTitle(t("course-book"));
  const { data: lessons, ...loading } = useLoaded(fetchRules);
  // The browser looked for the address's anchor before the book had come.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [lessons]);
  if (!lessons) return <LoadingOrError alone title={t("course-no-book")} {...loading} />;

  const chapters = byChapter(lessons);
  return (
    <div class="page learn book">
      <header class="page-head">
        <h1>{t("course-book")}</h1>
        <button type="button" class="button" onClick={() => print()}>
          <Printer />
          {t("course-book-print")}
        </button>
      </header>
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
      <small>{t("course-book-credit")}</small>
    </div>
  );
}

function Rule({ lesson }: { lesson: LessonText }) {
  return (
    <article id={`rule-${lesson.id}`}>
      <header>
        <h3>{lesson.title}</h3>
        {lesson.article && <small>{t("course-book-article", { article: lesson.article })}</small>}
        <a
          href={useLinks().to(lesson.id, 1)}
          aria-label={t("course-book-practise-title", { title: lesson.title })}
        >
          {t("course-book-practise")}
        </a>
      </header>
      <div class="figures">
        {lesson.pages.map((page, index) => (
          <Figure key={index} page={page} />
        ))}
      </div>
    </article>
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
