import { Users } from "lucide-preact";
import { t } from "../messages/translate";
import { useMe } from "./me";

/** Links to the club's page, for the owner only. */
export function ClubLink() {
  if (!useMe()?.is_owner) return null;
  return (
    <a class="button" href="/club">
      <Users />
      {t("club-title")}
    </a>
  );
}
