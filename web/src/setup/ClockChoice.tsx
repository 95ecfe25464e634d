import { useLayoutEffect } from "preact/hooks";
import type { NewGame } from "../api/types";
import { t } from "../messages/translate";
import { Choices } from "../ui/Choices";
import { useStoredChoice, useStoredState } from "../ui/storage";

const PRESETS = ["1+0", "3+0", "3+2", "5+0", "5+3", "10+0", "10+5", "15+10", "30+0", "30+20"];
const OPTIONS = {
  none: t("newgame-clock-none"),
  ...Object.fromEntries(PRESETS.map((preset) => [preset, preset.replace("+", " + ")])),
  custom: t("newgame-clock-custom"),
};

const SAME = "same";

interface Props {
  /** The labels of the two players' own minutes, which may differ. */
  minuteLabels: [string, string];
  onChange(clock: NewGame["clock"]): void;
}

/** Chooses the time control: none, a preset or a custom one. The last choice is stored. */
export function ClockChoice({ minuteLabels, onChange }: Props) {
  const [choice, setChoice] = useStoredChoice<string>("clock", OPTIONS);
  const [own, setOwn] = useStoredState("own-minutes", "10");
  // Until the other side is given a time of its own, it has the same.
  const [other, setOther] = useStoredState("other-minutes", SAME);
  const [added, setAdded] = useStoredState("added-seconds", "5");
  const custom = choice === "custom";
  const [minutes = 0, increment = 0] = (custom ? [own, added] : choice.split("+")).map(Number);

  useLayoutEffect(() => {
    const opponent_seconds = custom && other !== SAME ? Number(other) * 60 : undefined;
    onChange(choice === "none" ? null : { seconds: minutes * 60, increment, opponent_seconds });
  }, [choice, own, other, added]);

  return (
    <Choices<string>
      legend={t("newgame-clock")}
      options={OPTIONS}
      value={choice}
      onChange={setChoice}
    >
      {custom ? (
        <div class="custom-clock">
          <NumberField label={minuteLabels[0]} min={0.01} max={1440} value={own} set={setOwn} />
          <NumberField
            label={minuteLabels[1]}
            min={0.01}
            max={1440}
            value={other === SAME ? own : other}
            set={setOther}
          />
          <NumberField
            label={t("newgame-increment")}
            min={0}
            max={3600}
            value={added}
            set={setAdded}
          />
        </div>
      ) : (
        <small>
          {t(choice === "none" ? "newgame-clock-none-help" : "newgame-clock-preset-help")}
        </small>
      )}
    </Choices>
  );
}

interface NumberFieldProps {
  label: string;
  min: number;
  max: number;
  value: string;
  set(value: string): void;
}

function NumberField({ label, min, max, value, set }: NumberFieldProps) {
  return (
    <label>
      <small>{label}</small>
      <input
        class="field"
        type="number"
        required
        step="any"
        min={min}
        max={max}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}
