import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { Button } from "./button.tsx";

interface DialogProps {
  title: string;
  /** Called for Escape, the close button and a press outside. The dialog is open for as long as it is rendered. */
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** The ref for a `<dialog>` that is modal for as long as it is rendered. */
export function useModal() {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removal, gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return element;
}

/** A modal panel. Keys pressed in it never reach the game behind. */
export function Dialog({ title, onClose, class: extra = "", children }: DialogProps) {
  const element = useModal();
  const titleId = useId();
  return (
    <dialog
      ref={element}
      class={`dialog panel ${extra}`}
      aria-labelledby={titleId}
      closedby="any"
      onCancel={onClose}
      onKeyDown={(event) => event.stopPropagation()}
      onPointerDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button icon="close" label={t("close")} onClick={onClose} />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
