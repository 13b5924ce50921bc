import { z } from "zod";
import { nameShape, settingsShape, withoutUndefined } from "../../shared/match/commands.ts";
import { failure } from "../http/failures.ts";

/** What is wrong, in a line: the field, and the reason. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const reason = issue.message.replace(/^Invalid \w+: /, "");
  return issue.path.length > 0 ? `${issue.path.join(".")}: ${reason}` : reason;
}

/** A link without an invite, or a browser without a seat, may well give an empty string or null. */
const blankAsAbsent = (shape: z.ZodType<string>) => shape.nullish().transform((text) => text || undefined);
const secret = blankAsAbsent(z.string().max(100));

export const joinShape = z.object({ name: blankAsAbsent(nameShape), invite: secret, seat: secret });

const createShape = z.object({
  settings: settingsShape.extend({ seed: z.int().optional() }).transform(withoutUndefined).prefault({}),
});

function parse<Output>(shape: z.ZodType<Output>, options: unknown): Output {
  const { success, data, error } = shape.safeParse(options);
  if (success) return data;
  const { code, path, message } = error.issues[0];
  if (code === "custom" && path.includes("mapText")) throw failure("bad-map", message);
  throw failure(path.includes("map") ? "bad-map" : "invalid", describeIssue(error));
}

export function checkJoinOptions(options: unknown): void {
  parse(joinShape, options);
  // Colyseus calls this method on the options themselves.
  if (Object.hasOwn(options as object, "hasOwnProperty")) throw failure("invalid", "hasOwnProperty is not an option");
}

export const readSettings = (options: unknown) => parse(createShape, options).settings;
