import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../../shared/core/limits.ts";
import { isRefusal } from "../../../shared/core/refusals.ts";
import { PHRASES, type Phrase } from "../../../shared/match/protocol.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, Emblem, Icon, Name, onEnter, useSynced } from "../kit/index.ts";
import { chatLog, freshLines, type Line } from "./feed-lines.ts";
import "./feed.css";

/** The chat button, with what has just been said or has happened stacked above it. */
export function Feed({ link }: { link: MatchLink }) {
  const [open, setOpen] = useState(false);
  const chatId = useId();
  return (
    <div class="feed">
      <div class="feed-fresh" aria-live="polite">
        {freshLines.value.map((line) => !open && <FeedLine key={line.id} line={line} class="panel" />)}
      </div>
      <Button icon="chat" label={t("chat.title")} popovertarget={chatId} />
      <section
        id={chatId}
        class="chat panel"
        popover="auto"
        aria-label={t("chat.title")}
        onToggle={(event) => setOpen(event.newState === "open")}
        onKeyDown={(event) => event.stopPropagation()}
        onPointerDown={(event) => event.stopPropagation()}
      >
        {open && <Chat link={link} id={chatId} />}
      </section>
    </div>
  );
}

function FeedLine({ line, class: extra = "" }: { line: Line; class?: string }) {
  return (
    <p class={`feed-line ${extra}`}>
      {line.player ? <Emblem player={line.player} /> : line.chat && <Icon name="eye" />}
      <span>
        {line.name && <Name>{line.name}</Name>}{" "}
        <bdi class={line.chat ? "said" : ""}>{line.phrase ? t(`phrase.${line.phrase}`) : line.text}</bdi>
      </span>
    </p>
  );
}

function Chat({ link, id }: { link: MatchLink; id: string }) {
  const spectatorsMay = useSynced(link, (state) => state.settings.spectatorChat);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [chatLog.value]);
  return (
    <>
      <header class="row">
        <h2>{t("chat.title")}</h2>
        <Button icon="close" label={t("close")} popovertarget={id} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={log} class="chat-log" role="log" aria-label={t("chat.log")} tabIndex={0}>
        {chatLog.value.map((line) => (
          <FeedLine key={line.id} line={line} />
        ))}
        {chatLog.value.length === 0 && <p class="quiet">{t("chat.empty")}</p>}
      </div>
      {spectatorsMay || link.me.value.role === "player" ? (
        <Composer link={link} />
      ) : (
        <p class="quiet">{t("chat.off")}</p>
      )}
    </>
  );
}

function Composer({ link }: { link: MatchLink }) {
  const [draft, setDraft] = useState("");
  const [problem, setProblem] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // On a phone this would cover the phrases with a keyboard.
    if (matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, []);

  async function say(words: { text: string } | { phrase: Phrase }): Promise<boolean> {
    const outcome = await link.request({ type: "chat", ...words });
    setProblem(isRefusal(outcome) ? t(`refusal.${outcome.code}`) : "");
    return !isRefusal(outcome);
  }
  async function sendDraft() {
    if (!draft.trim()) return;
    setDraft("");
    if (!(await say({ text: draft }))) setDraft((typed) => typed || draft);
  }

  return (
    <>
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <Button key={phrase} onClick={() => say({ phrase })}>
            {t(`phrase.${phrase}`)}
          </Button>
        ))}
      </div>
      <div class="row">
        <input
          ref={field}
          class="field"
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          enterkeyhint="send"
          maxLength={LIMITS.chatLength}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={onEnter(sendDraft)}
        />
        <Button icon="arrow" tone="gold" label={t("chat.send")} onClick={sendDraft} />
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
