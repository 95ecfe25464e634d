import { type Key, t } from "../messages/translate";
import type { Encoding } from "./api";

const LABELS: Record<Encoding, Key> = {
  "UTF-8": "encoding-choice-unicode",
  "Windows-1252": "encoding-choice-western",
  "Windows-1250": "encoding-choice-central",
  "Windows-1257": "encoding-choice-baltic",
  "Windows-1251": "encoding-choice-cyrillic",
  "Windows-1253": "encoding-choice-greek",
  "Windows-1254": "encoding-choice-turkish",
  "Windows-1255": "encoding-choice-hebrew",
  "Windows-1256": "encoding-choice-arabic",
  GB18030: "encoding-choice-simplified-chinese",
  Big5: "encoding-choice-traditional-chinese",
  CP932: "encoding-choice-japanese",
  CP949: "encoding-choice-korean",
};

/** Names a file's encoding. It is folded away, since few files need it. */
export function EncodingChoice({ onChange }: { onChange(encoding?: Encoding): void }) {
  return (
    <details class="encoding-choice">
      <summary>{t("encoding-choice-summary")}</summary>
      <select
        class="field"
        aria-label={t("encoding-choice-label")}
        onChange={({ currentTarget }) => onChange((currentTarget.value as Encoding) || undefined)}
      >
        <option value="">{t("encoding-choice-automatic")}</option>
        {Object.entries(LABELS).map(([encoding, label]) => (
          <option key={encoding} value={encoding}>
            {t(label, { encoding })}
          </option>
        ))}
      </select>
    </details>
  );
}
