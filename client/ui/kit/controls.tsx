import type { ComponentChildren } from "preact";
import { play } from "../../audio/index.ts";

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, hint, on, disabled, onChange }: SwitchProps) {
  const flip = () => {
    play("click");
    onChange(!on);
  };
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} disabled={disabled} onClick={flip}>
      <span>
        {label}
        {hint && <small class="quiet">{hint}</small>}
      </span>
    </button>
  );
}

interface CardProps {
  chosen: boolean;
  disabled?: boolean;
  title?: string;
  onChoose(): void;
  children: ComponentChildren;
}

/** One of several things to choose from, with a picture. */
export function ChoiceCard({ chosen, disabled, title, onChoose, children }: CardProps) {
  const choose = () => {
    play("select");
    onChoose();
  };
  return (
    <button type="button" class="tool choice" aria-pressed={chosen} disabled={disabled} title={title} onClick={choose}>
      {children}
    </button>
  );
}

/** Controls under a caption. */
export function Group(props: { label: string; class?: string; children: ComponentChildren }) {
  return (
    <fieldset class="group">
      <legend class="caption">{props.label}</legend>
      <div class={props.class}>{props.children}</div>
    </fieldset>
  );
}

/** Safari ends a composition before the key that confirms it arrives, and marks that key only by the code 229. */
const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** A handler for a text field's Enter key, other than the one that confirms an input method's candidate. */
export const onEnter = (action: () => void) => (event: KeyboardEvent) => {
  if (event.key === "Enter" && !isComposing(event)) action();
};
