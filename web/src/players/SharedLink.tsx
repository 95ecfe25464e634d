import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { components } from "../api/schema";
import { rich, t } from "../messages/translate";
import { announce } from "../ui/announce";

/** Shows a link as a QR code and as text, or warns that no other device can open it. */
export function SharedLink({ link }: { link: components["schemas"]["Link"] }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  // Over plain HTTP there is no `navigator.clipboard`.
  function copy() {
    field.current?.select();
    const done = document.execCommand("copy");
    setCopied(done);
    announce(done ? t("shared-link-is-copied") : t("shared-link-is-selected"));
  }

  return (
    <div class="shared-link">
      {link.qr ? (
        <img src={link.qr} alt={t("shared-link-qr-code")} width={200} height={200} />
      ) : (
        <p class="prompt">
          <span>
            {rich("shared-link-local-only", {
              command: <code class="command">kibitz serve --share</code>,
            })}
          </span>
        </p>
      )}
      <div class="field-row">
        <input
          class="field"
          ref={field}
          readOnly
          aria-label={t("shared-link-label")}
          value={link.url}
        />
        <button type="button" class="button" onClick={copy}>
          {copied ? <Check /> : <Copy />}
          {copied ? t("shared-link-copied") : t("shared-link-copy")}
        </button>
      </div>
    </div>
  );
}
