import { useEffect } from "preact/hooks";
import { t } from "../messages/translate";

/** Sets the title of the browser's tab. */
export function useTitle(title: string) {
  useEffect(() => {
    document.title = t("ui-page-title", { title });
  }, [title]);
}
