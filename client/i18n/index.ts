import { preferences } from "../ui/kit/preferences.ts";
import { common } from "./common.ts";
import { defence } from "./defence.ts";
import { home } from "./home.ts";
import { maps } from "./maps.ts";
import { match } from "./match.ts";
import { sideGames } from "./side-games.ts";
import { status } from "./status.ts";

const TABLE = {
  en: { ...common.en, ...home.en, ...maps.en, ...status.en, ...match.en, ...defence.en, ...sideGames.en },
  ja: { ...common.ja, ...home.ja, ...maps.ja, ...status.ja, ...match.ja, ...defence.ja, ...sideGames.ja },
};

type Table = typeof TABLE.en;
export type Key = keyof Table;
type Values<K extends Key> = Table[K] extends (...values: infer List) => string ? List : [];

/** The words for a key in the reader's language. A component that calls it follows a change of language. */
export function t<K extends Key>(key: K, ...values: Values<K>): string {
  const words = TABLE[preferences.language.value][key] as string | ((...values: Values<K>) => string);
  return typeof words === "string" ? words : words(...values);
}
