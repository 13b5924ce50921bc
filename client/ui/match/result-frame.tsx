import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { spriteUrl } from "../../art/index.ts";
import { play } from "../../audio/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { useModal } from "../kit/dialog.tsx";
import { Button, reducedMotion, useIsHost, useSynced } from "../kit/index.ts";
import { Feed } from "./feed.tsx";
import { MenuButton } from "./menu.tsx";
import "./result-frame.css";

const CHEERING = ["elf", "reindeer", "santa", "snowman", "muncher"] as const;
const GLOATING = ["mite", "imp", "yeti", "hare", "mite"] as const;
const CONFETTI_COLOURS = ["#ffc93c", "#ee4444", "#3fb56b", "#a6ecff", "#ff9ad5", "#fff6e4"];

interface Props {
  link: MatchLink;
  title: string;
  subtitle?: string;
  celebrate?: boolean;
  children?: ComponentChildren;
}

/** The end of a game: its verdict, the mode's own figures, and what to do next. */
export function ResultFrame({ link, title, subtitle, celebrate = false, children }: Props) {
  const dialog = useModal();
  const heading = useRef<HTMLHeadingElement>(null);
  const titleId = useId();
  useEffect(() => {
    // Not a button: a player may still be hammering Space.
    heading.current?.focus();
    play(celebrate ? "win" : "game-over");
  }, []);
  return (
    <dialog
      ref={dialog}
      class="result"
      aria-labelledby={titleId}
      closedby="none"
      onCancel={(event) => event.preventDefault()}
    >
      {celebrate && !reducedMotion.value && <Confetti />}
      <div class={`result-card ${celebrate ? "won" : ""}`}>
        <div class="result-cast">
          {(celebrate ? CHEERING : GLOATING).map((name, index) => (
            <img key={index} src={spriteUrl(name)} alt="" style={{ "--order": index }} />
          ))}
        </div>
        <div class="panel">
          <header>
            <h2 id={titleId} ref={heading} tabIndex={-1}>
              {title}
            </h2>
            {subtitle && <p class="quiet">{subtitle}</p>}
          </header>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div class="result-body" tabIndex={0}>
            {children}
          </div>
          <footer>
            <Feed link={link} />
            <NextSteps link={link} />
            <MenuButton link={link} />
          </footer>
        </div>
      </div>
    </dialog>
  );
}

function NextSteps({ link }: { link: MatchLink }) {
  const canPlayOn = useSynced(
    link,
    (state) => state.won && state.settings.mode === "defence" && !state.defence?.endless,
  );
  if (!useIsHost(link)) return <p class="result-steps quiet">{t("result.waiting")}</p>;
  return (
    <div class="result-steps">
      <Button tone="red" class="again" onClick={() => link.request({ type: "start" })}>
        {t("result.again")}
      </Button>
      {canPlayOn && (
        <Button tone="gold" onClick={() => link.request({ type: "endless" })}>
          {t("result.endless")}
        </Button>
      )}
      <Button onClick={() => link.request({ type: "lobby" })}>{t("result.lobby")}</Button>
    </div>
  );
}

function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: 48 }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${(index * 61.8) % 100}%`,
            background: CONFETTI_COLOURS[index % CONFETTI_COLOURS.length],
            animationDelay: `${(index * 0.37) % 2.4}s`,
            animationDuration: `${2.6 + (index % 5) * 0.35}s`,
          }}
        />
      ))}
    </div>
  );
}
