/** A text, or a function that puts values into one. */
type Words = Record<string, string | ((...values: never[]) => string)>;

/** One part of the page in both languages. A key that either lacks fails the type check. */
export const area = <English extends Words>(en: English, ja: NoInfer<English>) => ({ en, ja });

/** English for a number of things: "1 life", "3 lives". */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
