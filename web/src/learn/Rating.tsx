import "./tokens.css";
import { Star } from "lucide-preact";
import { t } from "../messages/translate";
import { MAX_STARS } from "./lessons";

/** A row of stars, of which those that were earned are filled. */
export function Rating({ stars }: { stars: number }) {
  return (
    <span class="rating" role="img" aria-label={t("course-rating", { stars, total: MAX_STARS })}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <Star key={index} class={index < stars ? "earned" : undefined} />
      ))}
    </span>
  );
}
