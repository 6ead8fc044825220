const WIDEST = 110;
const NARROWEST = 20;

/** Breaks a paragraph that stands `indent` columns in. It does so only on a terminal, so that a pipe can search lines. */
export function wrap(
  text: string,
  indent = 0,
  { isTTY, columns }: Partial<NodeJS.WriteStream> = process.stdout,
): string[] {
  if (!isTTY) return [text];
  const width = Math.max(NARROWEST, Math.min(columns || WIDEST, WIDEST) - indent - 1);
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'gu'))?.map((line) => line.trimEnd()) ?? [''];
}
