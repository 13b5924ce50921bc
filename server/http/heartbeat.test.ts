import { expect, test, vi } from "vitest";
import { LIMITS } from "../../shared/core/limits.ts";
import { openBareSocket } from "../rooms/testing/bare-socket.ts";
import { useServer } from "../rooms/testing/fixture.ts";
import { hostMatch, until } from "../rooms/testing/guests.ts";

// The heartbeat runs on the tests' clock, and the sockets are real.
vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
const server = useServer();

async function watchLobby() {
  const ada = await hostMatch(server);
  const viewer = await openBareSocket(server, ada.roomId);
  await viewer.acknowledgeJoin();
  await until(() => ada.state.spectators.size === 1);
  const onPing = vi.fn();
  viewer.socket.on("ping", onPing);
  return { viewer, onPing };
}

test("a busy connection is never pinged", async () => {
  const { viewer, onPing } = await watchLobby();
  for (let second = 0; second < 3 * LIMITS.silentSeconds; second++) {
    vi.advanceTimersByTime(1000);
    await viewer.roundTrip();
  }
  expect(onPing).not.toHaveBeenCalled();
  expect(viewer.socket.readyState).toBe(viewer.socket.OPEN);
});

test("a quiet connection is pinged, and kept for as long as it answers", async () => {
  const { viewer, onPing } = await watchLobby();
  for (let round = 0; round < 10; round++) {
    onPing.mockClear();
    vi.advanceTimersByTime(3000);
    await viewer.roundTrip();
    expect(onPing).toHaveBeenCalled();
  }
  expect(viewer.socket.readyState).toBe(viewer.socket.OPEN);
});

test("a connection that goes silent is cut off, and not before its time", async () => {
  const { viewer } = await watchLobby();
  vi.advanceTimersByTime(LIMITS.silentSeconds * 1000);
  await viewer.roundTrip();
  expect(viewer.socket.readyState).toBe(viewer.socket.OPEN);

  vi.advanceTimersByTime(2 * LIMITS.silentSeconds * 1000);
  expect(await viewer.closed).toBe(1006);
});
