export const REFUSAL_CODES = [
  "over-quota",
  "seals-route",
  "occupied",
  "bad-cell",
  "not-yours",
  "not-found",
  "wave-running",
  "wrong-phase",
  "spectator",
  "not-host",
  "too-fast",
  "too-many",
  "invalid",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export interface Refusal {
  code: RefusalCode;
}

export const refuse = (code: RefusalCode): Refusal => ({ code });

export const isRefusal = (outcome: object): outcome is Refusal => "code" in outcome;
