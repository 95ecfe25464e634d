import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** The label of the button that closes the dialog and does nothing else. */
  closeLabel: string;
  /** Buttons that follow it. Coming second, a destructive one never has the first focus. */
  actions?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, closeLabel, actions, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const textId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    // The first paragraph is read out with the title, before the button that has the focus.
    element?.querySelector(":scope > p")?.setAttribute("id", textId);
    element?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, []);

  return (
    <dialog
      class="dialog card"
      ref={dialog}
      aria-labelledby={titleId}
      aria-describedby={textId}
      onCancel={onClose}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {closeLabel}
        </button>
        {actions}
      </div>
    </dialog>
  );
}
