import type { ComponentProps } from "preact";
import { play } from "../../audio/index.ts";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps extends Omit<ComponentProps<"button">, "class" | "icon"> {
  tone?: "gold" | "red" | "green";
  icon?: IconName;
  /** The name of a button that shows only an icon, for tooltips and screen readers. */
  label?: string;
  big?: boolean;
  class?: string;
}

export function Button({ tone, icon, label, big, class: extra, children, onClick, ...rest }: ButtonProps) {
  const classes = ["button", tone, big && "big", icon && !children && "square", extra].filter(Boolean).join(" ");
  return (
    <button
      type="button"
      class={classes}
      aria-label={label}
      title={label}
      onClick={(event) => {
        play("click");
        onClick?.(event);
      }}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
