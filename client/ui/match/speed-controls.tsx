import { useRef } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, mediaSignal, useIsHost, useSynced } from "../kit/index.ts";

const SPEEDS = [1, 2, 3];
const cramped = mediaSignal("(max-width: 1000px), (max-height: 500px)");

/** Pause, and in Defence the speeds. Everyone sees how they stand; they are the host's to press. */
export function SpeedControls({ link }: { link: MatchLink }) {
  const { speed, hasSpeeds, anyoneResumes } = useSynced(link, (state) => ({
    speed: state.speed,
    hasSpeeds: state.phase === "build" || state.phase === "wave",
    anyoneResumes: state.anyoneResumes,
  }));
  const isHost = useIsHost(link);
  const mayResume = isHost || (anyoneResumes && link.me.value.role === "player");
  const lastSpeed = useRef(1);
  if (speed > 0) lastSpeed.current = speed;
  const set = (speed: number) => link.request({ type: "speed", speed });

  const pause =
    speed === 0 ? (
      <Button
        icon="play"
        tone="gold"
        label={t("speed.resume")}
        disabled={!mayResume}
        onClick={() => set(lastSpeed.current)}
      />
    ) : (
      <Button icon="pause" label={t("speed.pause")} disabled={!isHost} onClick={() => set(0)} />
    );
  const speedButton = (shown: number, next: number) => (
    <Button
      key={cramped.value || shown}
      class="square"
      label={t("speed.times", shown)}
      aria-pressed={shown === speed}
      disabled={!isHost}
      onClick={() => set(next)}
    >
      {shown}×
    </Button>
  );

  if (!hasSpeeds) return pause;
  // A phone has room for one button, and the menu holds the pause.
  if (cramped.value) return speed === 0 ? pause : speedButton(speed, (speed % SPEEDS.length) + 1);
  return (
    <>
      {pause}
      {SPEEDS.map((each) => speedButton(each, each))}
    </>
  );
}
