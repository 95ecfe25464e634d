import "./speech-bubble.css";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../messages/translate";
import { LessonLink } from "./LessonLink";

/** What a speech bubble shows. Its texts are translated already. */
export interface Remark {
  icon?: LucideIcon;
  title: string;
  text: string;
  /** What somebody else wrote, such as a comment in an imported game. */
  quote?: string | null;
  tone?: "warning" | "neutral";
  /** The number of an article of the FIDE Laws of Chess. */
  article?: string;
  /** In a game, the id of the lesson that teaches the rule. */
  lesson?: string;
  /** The words of the link to a lesson that is not about a rule. */
  lessonLabel?: string;
}

/** The card beside the board in which Kibitz explains the position or a refusal. */
export function SpeechBubble({
  remark,
  children,
}: {
  remark: Remark;
  children?: ComponentChildren;
}) {
  const { icon: Icon, title, text, quote, tone = "neutral", article, lesson } = remark;
  return (
    <section class={`speech card ${tone}`} aria-label={t("ui-speech-bubble")}>
      <h2>
        {Icon && <Icon />}
        {title}
      </h2>
      <p>{text}</p>
      {quote && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which keys must do too
        <blockquote key={quote} tabIndex={0}>
          {quote}
        </blockquote>
      )}
      {lesson && <LessonLink lesson={lesson} label={remark.lessonLabel} />}
      {article && <small>{t("ui-laws-article", { article })}</small>}
      {children}
    </section>
  );
}
