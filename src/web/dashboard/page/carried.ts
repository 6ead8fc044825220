import type { Carried } from './parts.ts';

const read: Partial<Carried> = {};

/** A part of the page, which is parsed when it is first needed. */
export function carried<Name extends keyof Carried>(name: Name): Carried[Name] {
  read[name] ??= JSON.parse(document.getElementById(name)?.textContent ?? '');
  return read[name] as Carried[Name];
}
