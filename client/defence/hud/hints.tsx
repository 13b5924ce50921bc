import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { SpriteName } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, remembered, useSynced } from "../../ui/kit/index.ts";
import type { Hand } from "../input/hand.ts";
import { ownKit } from "../synced.ts";
import { isReady } from "./actions.tsx";
import { Sprite } from "./sprite.tsx";
import "./hints.css";

const LESSONS = ["wall", "post", "present", "ready", "toss", "move"] as const;
type Lesson = (typeof LESSONS)[number];

/** The lessons that this browser's player has done, with spaces between. */
const learnt = remembered("lessons", "");
const knows = (lesson: Lesson): boolean => learnt.value.includes(lesson);

function learn(lesson: Lesson): void {
  if (!learnt.peek().includes(lesson)) learnt.value = `${learnt.peek()} ${lesson}`;
}

const PICTURES = {
  pickWall: "wall",
  dragWall: "wall",
  pickSanta: "santa",
  postSanta: "santa",
  present: "present",
  ready: "hearth",
  toss: "present",
  move: "santa",
} satisfies Record<string, SpriteName>;

/** Teaches one step at a time, each until the player has done it once. hints.css lights the button that it names. */
export function Hints({ link, hand }: { link: MatchLink; hand: Hand }) {
  const now = useSynced(link, (state) => {
    const kit = ownKit(link);
    const spare = (item: string) => (kit?.items.get(item)?.used ?? 0) < (kit?.items.get(item)?.limit ?? 0);
    return {
      fighting: state.phase === "wave",
      ready: isReady(link),
      wall: spare("wall"),
      santa: spare("santa"),
      posted: (kit?.items.get("santa")?.used ?? 0) > 0,
      present: (kit?.presents ?? 0) > 0,
      picked: kit?.lastCard !== undefined,
    };
  });
  useSignalEffect(() => hand.deed.value && learn(hand.deed.value));
  useEffect(() => {
    if (now.picked) learn("present");
    if (now.ready || (now.fighting && knows("post"))) learn("ready");
  }, [now.picked, now.ready, now.fighting]);

  const tool = hand.tool.value;
  function choose(): keyof typeof PICTURES | undefined {
    if (!knows("wall") && now.wall && !now.fighting) return tool === "wall" ? "dragWall" : "pickWall";
    if (!knows("post") && now.santa) return tool === "santa" ? "postSanta" : "pickSanta";
    if (now.fighting) return !knows("toss") ? "toss" : !knows("move") && now.posted ? "move" : undefined;
    if (!knows("present") && now.present) return "present";
    return knows("ready") ? undefined : "ready";
  }
  const hint = choose();
  if (!hint) return null;
  return (
    <div key={hint} class="coach" data-hint={hint} role="status">
      <Sprite name={PICTURES[hint]} />
      <p>{t(`hint.${hint}`)}</p>
      <Button icon="close" label={t("hint.skip")} onClick={() => LESSONS.forEach(learn)} />
    </div>
  );
}
