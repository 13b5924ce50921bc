interface Props {
  name: string;
  value: number;
  /** For a figure that is only there to compare with. */
  quiet?: boolean;
}

/** A figure in the bar, which bounces when it changes. */
export function Stat({ name, value, quiet }: Props) {
  return (
    <p class="side-stat panel">
      <span class="caption">{name}</span>
      <b key={value} class={quiet ? "quiet" : ""}>
        {value}
      </b>
    </p>
  );
}
