import type { Finding } from '../../study/findings/finding.ts';
import { print } from './print.ts';

const WIDEST = 100;

/** Prints a paragraph after a mark such as "1.". Lines are broken only on a terminal, so that a pipe can search them. */
export function printItem(mark: string, text: string): void {
  const width = Math.max(20, Math.min(process.stdout.columns || WIDEST, WIDEST) - mark.length - 2);
  const lines = process.stdout.isTTY ? text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'gu')) : [text];
  print(`${mark} ${lines?.join(`\n${' '.repeat(mark.length + 1)}`)}`);
}

export function printFindings(findings: readonly Finding[]): void {
  for (const [at, { text, interval }] of findings.entries()) {
    printItem(`${at + 1}.`.padStart(3), interval ? `${text} [${interval.replace(/\.$/, '')}]` : text);
  }
}
