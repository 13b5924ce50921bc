import { LIMITS } from "../../shared/core/limits.ts";
import { type Cause, describeProblem, type MapProblem } from "../../shared/defence/maps/problems.ts";
import { area } from "./area.ts";

/** The built-in maps, and writing one's own. */
export const maps = area(
  {
    "map.meadow": "Meadow",
    "map.meadow.about": "An open field with one nest. A good first map.",
    "map.twins": "Twins",
    "map.twins.about": "Two nests. Lead both into one maze.",
    "map.crossroads": "Crossroads",
    "map.crossroads.about": "Four nests, and the hearth in the middle.",
    "map.burrows": "Burrows",
    "map.burrows.about": "Three fields that only warps join.",
    "map.pass": "The Pass",
    "map.pass.about": "A narrow pass where nothing can be built.",
    "map.lake": "Frozen Lake",
    "map.lake.about": "The ice takes no walls. Fight from the islands.",
    "map.orchard": "Orchard",
    "map.orchard.about": "Rows of rocks, which a few walls can join.",
    "map.tundra": "Tundra",
    "map.tundra.about": "Larger than the screen, with two far nests.",
    "map.arcade": "Arcade",
    "map.arcade.about": "A ready-built maze where Ghosts wander.",
    "map.own": "Your own",
    "map.own.about": "A map that the host types, pastes or opens.",
    "editor.title": "Your own map",
    "editor.help": "Change this map, or paste one from an editor or a spreadsheet. One line is one row.",
    "editor.text": "Map text",
    "editor.preview": "Preview of the map",
    "editor.problem": describeProblem,
    "editor.showMe": "Show me where",
    "editor.open": "Open a file",
    "editor.unreadable": "That file could not be read.",
    "editor.use": "Use this map",
    "editor.floor": "floor",
    "editor.path": "path (no building)",
    "editor.rock": "rock",
    "editor.nest": "nest",
    "editor.hearth": "hearth",
    "editor.warp": "warps, in pairs",
  },
  {
    "map.meadow": "雪の原っぱ",
    "map.meadow.about": "巣はひとつ。広々としていて、はじめてにおすすめ。",
    "map.twins": "ふたご谷",
    "map.twins.about": "巣がふたつ。ひとつの迷路に合流させよう。",
    "map.crossroads": "四つ辻",
    "map.crossroads.about": "だんろはまんなか。四方の巣から攻めてくる。",
    "map.burrows": "抜け穴",
    "map.burrows.about": "ワープだけでつながった3つの広場。",
    "map.pass": "峠道",
    "map.pass.about": "せまい峠には、何も建てられない。",
    "map.lake": "氷の湖",
    "map.lake.about": "氷の上にかべは建たない。小島から戦おう。",
    "map.orchard": "果樹園",
    "map.orchard.about": "並んだ岩を、少ないかべでつなごう。",
    "map.tundra": "大雪原",
    "map.tundra.about": "画面より広い雪原。遠くに巣がふたつ。",
    "map.arcade": "アーケード",
    "map.arcade.about": "おばけがさまよう、完成ずみの迷路。",
    "map.own": "自作マップ",
    "map.own.about": "ホストが用意したオリジナルのマップ。",
    "editor.title": "自作マップ",
    "editor.help": "このマップを書きかえるか、エディタや表計算ソフトから貼りつけてください。1文字が1マスです。",
    "editor.text": "マップのテキスト",
    "editor.preview": "マップのプレビュー",
    "editor.problem": (problem: MapProblem) => `${problem.line}行目、${problem.column}文字目：${inJapanese(problem)}`,
    "editor.showMe": "その場所を見る",
    "editor.open": "ファイルを開く",
    "editor.unreadable": "ファイルを読みこめませんでした。",
    "editor.use": "このマップにする",
    "editor.floor": "地面",
    "editor.path": "道（建設不可）",
    "editor.rock": "岩",
    "editor.nest": "巣",
    "editor.hearth": "だんろ",
    "editor.warp": "ワープ（2つで1組）",
  },
);

function inJapanese(problem: Cause): string {
  const { mapSideLeast: least, mapSideMost: most } = LIMITS;
  switch (problem.cause) {
    case "empty":
      return "マップがありません。地面は「.」、巣は「N」、だんろは「H」で書いてください。";
    case "too-long":
      return `テキストが${problem.most}文字をこえています。`;
    case "encoding":
      return "UTF-8のテキストではありません。UTF-8（表計算ソフトでは「CSV UTF-8」）で保存するか、コピーして貼りつけてください。";
    case "stray-character":
      return `「${problem.character}」（左から${problem.cell}マス目）は使えません。使えるのは . _ # N H と 1〜9 です。`;
    case "short-row":
      return `この行は${problem.found}マスしかありません。ほかの行は${problem.expected}マスです。地面は空白ではなく「.」で書きます。`;
    case "long-row":
      return `この行は${problem.found}マスあります。ほかの行は${problem.expected}マスです。`;
    case "too-small":
      return `マップが${problem.width}×${problem.height}です。${least}×${least}以上にしてください。`;
    case "too-large":
      return `マップが${problem.width}×${problem.height}です。${most}×${most}以下にしてください。`;
    case "lone-warp":
      return `ワープ${problem.digit}がひとつしかありません。「${problem.digit}」をもうひとつ置いてください。`;
    case "extra-warp":
      return `ワープ${problem.digit}はすでに2つあります。別の数字を使ってください。`;
    case "no-nest":
      return "巣がありません。「N」を置いてください。";
    case "no-hearth":
      return "だんろがありません。「H」を置いてください。";
    case "no-route":
      return "この巣からだんろへの道がありません。モンスターは岩をこえられず、ななめにも進めません。";
    case "too-many-nests":
      return `巣は${problem.most}個までです。`;
  }
}
