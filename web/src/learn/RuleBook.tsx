import "./learn.css";
import "./book.css";
import { Printer } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { LoadingOrError } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchRules, type Page, type Teaching } from "./api";
import { byChapter } from "./chapters";
import { useLinks } from "./links";
import { Legend, Picture } from "./Picture";
import { describeDrawing } from "./words";

/** A longer strip wraps, in shorter rows so that no diagram is left alone on the last. */
const WIDEST_STRIP = 4;

/** The pages of every lesson, to look things up in or to print. */
export function RuleBook() {
  useTitle("The rule book");
  const { data: lessons, ...loading } = useLoaded(fetchRules);
  // The browser looked for the address's anchor before the book had come.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [lessons]);
  if (!lessons) return <LoadingOrError alone title="The rule book can't be shown" {...loading} />;

  const chapters = byChapter(lessons);
  return (
    <div class="page learn book">
      <header class="page-head">
        <h1>The rule book</h1>
        <button type="button" class="button" onClick={() => print()}>
          <Printer />
          Print
        </button>
      </header>
      <p class="marks-key">
        In the diagrams White sits at the bottom. Dots mark squares, mostly where a piece may go,
        and crosses where it may not. An arrow is a move or an attack, and a ring is something to
        look at.
      </p>
      <nav aria-label="Contents">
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
      <small>Chess pieces by Cburnett and Rfc1394, adapted by Stefan Haack, CC BY-SA 3.0.</small>
    </div>
  );
}

function Rule({ lesson }: { lesson: Teaching }) {
  return (
    <article id={`rule-${lesson.id}`}>
      <header>
        <h3>{lesson.title}</h3>
        {lesson.article && <small>FIDE Laws of Chess, {lesson.article}</small>}
        <a href={useLinks().to(lesson.id, 1)} aria-label={`Practise: ${lesson.title}`}>
          Practise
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
            {count > 1 && <small>{picture.caption ?? "Afterward"}</small>}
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
