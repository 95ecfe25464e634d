import { useState } from "preact/hooks";
import { t } from "../messages/translate";
import type { Me } from "./me";
import { FreshLinkAdvice } from "./Pin";

/** Says why a browser whose key was revoked has opened as a new guest, with no games. */
export function SignedOutNotice({ me }: { me: Me }) {
  // Only the first response has `signed_out`, because that response replaces the revoked key.
  const [first, setFirst] = useState<Me | undefined>(me);
  if (!first?.signed_out || first.id !== me.id) return null;
  return (
    <div class="page narrow signed-out">
      <div class="prompt" role="status">
        {first.signed_out === "owner" ? (
          <>
            <p>{t("players-signed-out-owner")}</p>
            <FreshLinkAdvice />
          </>
        ) : (
          <p>{t("players-signed-out")}</p>
        )}
        <button type="button" class="button" onClick={() => setFirst(undefined)}>
          {t("players-signed-out-go-on")}
        </button>
      </div>
    </div>
  );
}
