import { createRequire } from 'node:module';
import { renderAsync } from '@resvg/resvg-js';
import * as vega from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import { textWidth } from '../../report/charts/text-width.ts';

const FONT_FILES = [
  '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf',
  '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf',
  'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
].map((file) => createRequire(import.meta.url).resolve(file));

/** The scripts that the shipped fonts cover. Reading the machine's own fonts is slow, so it is done only for others. */
const OTHER_SCRIPT = /[^\0-\u06ff\u1e00-\u22ff]/;

interface TextItem {
  fontSize?: number;
  fontWeight?: string;
  /** The width at which it is cut short. */
  limit?: number;
}

// Vega's types leave these two out.
const { textMetrics, resetSVGDefIds } = vega as unknown as {
  textMetrics: { width: (item: TextItem, text: unknown) => number };
  resetSVGDefIds: () => void;
};

// With no canvas to measure with, Vega's own guess is far too wide.
textMetrics.width = ({ fontSize = 11, fontWeight, limit }, text) =>
  Math.min(
    textWidth(String(text ?? ''), fontSize) * (fontWeight === 'bold' ? 1.08 : 1),
    limit || Number.POSITIVE_INFINITY,
  );

export async function drawSvg(spec: TopLevelSpec): Promise<string> {
  resetSVGDefIds();
  // Vega-Lite warns of any layered facet whose panels differ in height, and then draws it rightly.
  const compiled = compile(spec, { logger: vega.logger(vega.Error) });
  const view = new vega.View(vega.parse(compiled.spec), { renderer: 'none' });
  try {
    // Marks that only catch the pointer would be most of the file.
    return (await view.toSVG()).replace(/<path [^<>]* opacity="0"\/>/g, '');
  } finally {
    view.finalize();
  }
}

/** At twice the SVG's size, to be sharp on any screen. */
export async function drawPng(svg: string): Promise<Uint8Array> {
  const font = { fontFiles: FONT_FILES, defaultFontFamily: 'Arimo', loadSystemFonts: OTHER_SCRIPT.test(svg) };
  return (await renderAsync(svg, { font, fitTo: { mode: 'zoom', value: 2 }, logLevel: 'off' })).asPng();
}
