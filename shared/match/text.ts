/** Controls, private-use and broken characters, and the marks that turn the direction of the text round them. */
const UNSAFE = /[\p{Cc}\p{Co}\p{Cs}\p{Bidi_Control}]/gu;
/** More accents than any script stacks on one letter. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
const BLANK = /^[\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u;
/** A family emoji, the longest character in common use, takes eleven code units and a regional flag fourteen. */
const UNITS_PER_CHARACTER = 16;

/** A name or a line of chat, on one line and cut to `most` characters. Empty if none of it can be seen. */
export function cleanText(text: string, most: number): string {
  const line = text
    .trim()
    .slice(0, most * UNITS_PER_CHARACTER)
    .replace(/\s/g, " ")
    .replace(UNSAFE, "")
    .replace(/ +/g, " ")
    .normalize()
    .replace(PILED_MARKS, "$1")
    .trim();
  if (BLANK.test(line)) return "";
  if (line.length <= most) return line;
  let count = 0;
  for (const { index } of new Intl.Segmenter().segment(line)) if (count++ === most) return line.slice(0, index).trim();
  return line;
}
