import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MatchState } from "../../../shared/state/match.ts";
import type { MatchLink } from "../../net/link.ts";

// The decoder overwrites objects in place, so they are compared by what they held.
const fingerprint = (value: unknown): unknown => (typeof value === "object" ? JSON.stringify(value) : value);

/** A value read from the synced state. The component renders again only after a patch that changes it. */
export function useSynced<T>(link: MatchLink, select: (state: MatchState) => T): T {
  const [, setRenders] = useState(0);
  const value = select(link.state);
  const shown = useRef({ select, print: undefined as unknown });
  shown.current = { select, print: fingerprint(value) };
  useLayoutEffect(
    () =>
      link.onPatch(() => {
        if (!Object.is(fingerprint(shown.current.select(link.state)), shown.current.print))
          setRenders((count) => count + 1);
      }),
    [link],
  );
  return value;
}

/** Whether this page holds the host's powers. */
export function useIsHost(link: MatchLink): boolean {
  return useSynced(link, (state) => state.host) === link.me.value.player;
}
