import type { Chart } from '../charts/chart.ts';
import type { Plotted } from '../run-charts/plotted.ts';
import { chartsOf, type ReportDocument } from './document.ts';
import { documentHtml, escaped } from './html.ts';

/** The built script and style sheet of src/web/report, which the host supplies. */
export interface PageAssets {
  readonly script: string;
  readonly style: string;
  /** Their `permissionFor`, from a host that cannot work it out, as a page on plain HTTP cannot. */
  readonly permission?: string;
}

/** What the page's script reads. */
export interface PageData {
  readonly charts: Chart[];
  /** The charts of a run are not carried, but made from this. */
  readonly plotted?: Plotted | undefined;
}

async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}'`;
}

/** The part of a content security policy that lets just this script and this style sheet be used. */
export async function permissionFor({ script, style }: PageAssets): Promise<string> {
  return `script-src ${await hashOf(script)}; style-src ${await hashOf(style)}`;
}

/** One file that opens offline. Its policy lets nothing run but its own script, and lets nothing be fetched. */
export async function toPage(document: ReportDocument, assets: PageAssets): Promise<string> {
  const { script, style, permission = await permissionFor(assets) } = assets;
  const { sections } = document;
  const data: PageData = {
    charts: chartsOf({ ...document, sections: sections.filter(({ plotted }) => !plotted) }),
    plotted: sections.find(({ plotted }) => plotted)?.plotted,
  };
  const allowed = `${permission}; img-src data:`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${allowed}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(document.title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<main>
${documentHtml(document)}
<noscript><p>This page draws its charts with a script. The same charts are in the charts folder beside it.</p></noscript>
<footer>Made with Longrest.</footer>
</main>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}
