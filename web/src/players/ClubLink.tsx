import { Users } from "lucide-preact";
import { t } from "../messages/translate";
import { useMe } from "./me";

/** Only the owner is shown the way. */
export function ClubLink() {
  if (!useMe()?.is_owner) return null;
  return (
    <a class="button" href="/club">
      <Users />
      {t("club-title")}
    </a>
  );
}
