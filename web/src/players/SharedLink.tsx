import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { components } from "../api/schema";
import { announce } from "../ui/announce";

/** A link for another device, as a QR code and as text. It says so if none could open it. */
export function SharedLink({ link }: { link: components["schemas"]["Link"] }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  // Over plain HTTP there is no `navigator.clipboard`.
  function copy() {
    field.current?.select();
    const done = document.execCommand("copy");
    setCopied(done);
    announce(
      done ? "The link is copied." : "The link is selected. Copy it with your device's menu.",
    );
  }

  return (
    <div class="shared-link">
      {link.qr ? (
        <img src={link.qr} alt="The link as a QR code" width={200} height={200} />
      ) : (
        <p class="prompt">
          <span>
            Only this machine can open the link. To let other devices in, stop Kibitz and start it
            with <code class="command">kibitz serve --share</code>
          </span>
        </p>
      )}
      <div class="field-row">
        <input class="field" ref={field} readOnly aria-label="The link" value={link.url} />
        <button type="button" class="button" onClick={copy}>
          {copied ? <Check /> : <Copy />}
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
    </div>
  );
}
