import { expect, test } from "vitest";
import { CloseCode } from "../../shared/match/protocol.ts";
import { endingOfClose, failureOfError, passes } from "./failures.ts";

test.each([
  ["not-found: no such match", "not-found", false],
  ["server-full: 1000 rooms", "server-full", true],
  ["Bad Gateway", "unreachable", true],
  ["constructor: a proxy's page", "unreachable", true],
])("%s is %s", (message, failure, isPassing) => {
  expect(failureOfError(new Error(message))).toBe(failure);
  expect(passes(failure)).toBe(isPassing);
});

test("only the server's own close codes end a visit", () => {
  expect([CloseCode.removed, 1006, 4001].map(endingOfClose)).toEqual(["removed", undefined, undefined]);
});
