import type { PageAssets } from '../../../report/document/page.ts';
import type { Catalog } from './catalog.ts';
import type { Packed } from './packing.ts';
import type { Shapes } from './shapes.ts';
import type { Place } from './vocabulary.ts';

/** What the page carries beside its own script, each as JSON in an element of its own. */
interface Carried {
  /** The scenario that the page was made for. */
  readonly start: string | null;
  readonly catalog: Catalog;
  readonly shapes: Shapes;
  readonly vocabulary: Place[];
  readonly analyst: Packed<string>;
  readonly painter: Packed<string>;
  readonly report: Packed<PageAssets>;
  readonly credits: string;
}

/** Near the top of every dashboard, by which the command knows a file that it may replace. */
export const SIGNATURE = '<meta name="generator" content="Longrest dashboard">';

/** With every < escaped, no text can end the element or start another. */
export function partHtml<Name extends keyof Carried>(name: Name, value: Carried[Name]): string {
  return `<script type="application/json" id="${name}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

/** The same page, made for another scenario. */
export function withStart(page: string, text: string): string {
  return page.replace(/<script type="application\/json" id="start">[^<]*<\/script>/, () => partHtml('start', text));
}

const read: Partial<Carried> = {};

/** A part of the page, which is parsed when it is first needed. */
export function carried<Name extends keyof Carried>(name: Name): Carried[Name] {
  read[name] ??= JSON.parse(document.getElementById(name)?.textContent ?? '');
  return read[name] as Carried[Name];
}
