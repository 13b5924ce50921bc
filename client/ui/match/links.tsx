import { useEffect, useId, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { HOME, isLoopback, matchUrl } from "../../net/addresses.ts";
import { fetchInfo } from "../../net/api.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, useIsHost } from "../kit/index.ts";
import { QrCode } from "./qr-code.tsx";
import "./links.css";

const COPIED_MS = 2500;

/** The home addresses that other people can open: none, if the server listens on loopback alone. */
function useSharedHomes(): string[] | undefined {
  const [homes, setHomes] = useState(isLoopback ? undefined : [HOME]);
  useEffect(() => {
    if (isLoopback) void fetchInfo().then((info) => setHomes(info?.addresses ?? []));
  }, []);
  return homes;
}

/** The links to this match, with a QR code of the best that this person may give out. */
export function Links({ link }: { link: MatchLink }) {
  const homes = useSharedHomes();
  const isHost = useIsHost(link);
  const [choice, setChoice] = useState(0);
  const { invite = "" } = link.me.value;
  const urlWith = (invite: string) => matchUrl({ roomId: link.roomId, invite }, homes?.[choice]);
  if (!homes) return <div class="links" />;
  return (
    <div class="links">
      <div class="stack">
        {invite && <LinkField label={t("links.invite")} hint={t("links.inviteHint")} url={urlWith(invite)} main />}
        <LinkField label={t("links.watch")} hint={t("links.watchHint")} url={urlWith("")} />
      </div>
      <figure>
        <QrCode text={urlWith(invite)} label={t("links.qr")} />
        <figcaption class="quiet">{t(invite ? "links.scanToPlay" : "links.scanToWatch")}</figcaption>
      </figure>
      <footer class="row">
        <p class="links-note quiet">{isLoopback && t(homes.length > 0 ? "links.sameNetwork" : "links.thisComputer")}</p>
        {homes.length > 1 && (
          <Button icon="turn" label={t("links.otherAddress")} onClick={() => setChoice((choice + 1) % homes.length)} />
        )}
        {isHost && (
          <Button title={t("links.renewHint")} onClick={() => link.request({ type: "new-invite" })}>
            {t("links.renew")}
          </Button>
        )}
      </footer>
    </div>
  );
}

function LinkField({ label, hint, url, main }: { label: string; hint: string; url: string; main?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const [copied, setCopied] = useState(false);
  function copy(event: MouseEvent) {
    field.current?.select();
    // The clipboard API is missing on plain http, and this works everywhere. If it fails, the text stays selected.
    if (!document.execCommand("copy")) return;
    (event.currentTarget as HTMLElement).focus();
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
  }
  return (
    <div class="link-field">
      <p>
        <label class="caption" for={id}>
          {label}
        </label>
        <small class={copied ? "copied" : "quiet"} role="status">
          {copied ? t("links.copied") : hint}
        </small>
      </p>
      <div class="row">
        <input id={id} ref={field} class="field" readOnly value={url} onFocus={() => field.current?.select()} />
        <Button
          icon={copied ? "check" : "copy"}
          tone={copied ? "green" : main ? "gold" : undefined}
          label={t(main ? "links.copyInvite" : "links.copyWatch")}
          onClick={copy}
        >
          {t("links.copy")}
        </Button>
      </div>
    </div>
  );
}
