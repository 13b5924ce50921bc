import type { Stat } from "./stats.ts";

export function StatList({ stats }: { stats: Stat[] }) {
  return (
    <span class="stats">
      {stats.map(({ name, value }) => (
        <span key={name}>
          {name} <b>{value}</b>
        </span>
      ))}
    </span>
  );
}
