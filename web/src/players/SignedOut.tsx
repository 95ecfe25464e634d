import { useState } from "preact/hooks";
import type { Me } from "./me";
import { FreshLinkAdvice } from "./Pin";

/** Says why a browser whose key was revoked has opened as a new guest, with no games. */
export function SignedOut({ me }: { me: Me }) {
  // Only the first answer tells, because it replaces the key.
  const [first, setFirst] = useState<Me | undefined>(me);
  if (!first?.signed_out || first.id !== me.id) return null;
  return (
    <div class="page narrow signed-out">
      <div class="prompt" role="status">
        {first.signed_out === "owner" ? (
          <>
            <p>The owner is signed out of this browser. All games and lessons are kept.</p>
            <FreshLinkAdvice />
          </>
        ) : (
          <p>
            The player who was here has been signed out. If that is you, ask the owner for a link.
          </p>
        )}
        <button type="button" class="button" onClick={() => setFirst(undefined)}>
          Go on as a guest
        </button>
      </div>
    </div>
  );
}
