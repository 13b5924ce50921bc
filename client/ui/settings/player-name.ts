import { preferences } from "../kit/preferences.ts";
import { remembered } from "../kit/remembered.ts";

const NAME_PARTS = {
  en: [
    ["Merry ", "Cosy ", "Snowy ", "Jolly ", "Toasty ", "Brave ", "Tiny ", "Starry ", "Woolly ", "Sleepy "],
    ["Robin", "Fox", "Otter", "Owl", "Puffin", "Badger", "Wren", "Seal", "Lynx", "Moose", "Finch", "Bear"],
  ],
  ja: [
    [
      "ぽかぽか",
      "ふわふわ",
      "こな雪",
      "きらきら",
      "のんびり",
      "もこもこ",
      "はりきり",
      "ねむねむ",
      "わくわく",
      "こたつ",
    ],
    [
      "キツネ",
      "タヌキ",
      "リス",
      "クマ",
      "ネコ",
      "ラッコ",
      "フクロウ",
      "アザラシ",
      "ペンギン",
      "オコジョ",
      "スズメ",
      "シカ",
    ],
  ],
};

/** Shown where the name has been cleared. */
export const suggestedName = NAME_PARTS[preferences.language.peek()]
  .map((parts) => parts[Math.floor(Math.random() * parts.length)])
  .join("");

/** As it stands in the field, and so perhaps empty. */
export const typedName = remembered("name", "");
typedName.value ||= suggestedName;

export const playerName = (): string => typedName.peek().trim() || suggestedName;
