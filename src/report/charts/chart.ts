// biome-ignore-all lint/suspicious/noTsIgnore: only this form of the comment is kept in the published types
/** @ts-ignore Vega-Lite is bundled, so a program that imports Longrest may not have its types. */
import type { TopLevelSpec } from 'vega-lite';
import { fitted } from './fit.ts';
import { wrapped } from './text-width.ts';
import { CHART_WIDTH, THEME } from './theme.ts';

export interface Chart {
  /** Names its files, so it is made of letters, digits and hyphens. A user's text goes in it only as an id. */
  readonly name: string;
  readonly title: string;
  /** How to read it, in a sentence or two. */
  readonly caption: string;
  /**
   * With its data inline, and no title or theme. Users' names go in the data's values, never in field names or
   * expressions. `fitted` sets the width of a single or layered view, and the columns of a wrapped facet.
   */
  readonly spec: TopLevelSpec;
}

/** The chart as a file that stands alone, with its title, caption and theme. */
export function standalone({ title, caption, spec }: Chart): TopLevelSpec {
  const subtitle = wrapped(caption, THEME.title.subtitleFontSize, CHART_WIDTH - 20);
  const text = wrapped(title, THEME.title.fontSize, CHART_WIDTH - 20, THEME.title.fontWeight);
  const $schema = 'https://vega.github.io/schema/vega-lite/v6.json';
  return fitted({ $schema, title: { text, subtitle }, padding: 20, ...spec }, CHART_WIDTH);
}
