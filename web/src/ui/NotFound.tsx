import { SearchX } from "lucide-preact";
import { t } from "../messages/translate";
import { Placeholder } from "./states";
import { useTitle } from "./useTitle";

/** The page for a URL that names nothing, with a link to the home page. */
export function NotFound({ title = t("ui-not-found-title"), text = t("ui-not-found-text") }) {
  useTitle(title);
  return (
    <Placeholder alone icon={SearchX} title={title} text={text}>
      <a class="button primary" href="/">
        {t("ui-go-to-first-page")}
      </a>
    </Placeholder>
  );
}
