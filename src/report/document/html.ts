import type { Finding } from '../../analysis/findings/finding.ts';
import type { Item } from '../text.ts';
import type { Block, ReportDocument } from './document.ts';

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function tag(name: string, text: string, className?: string): string {
  return `<${name}${className ? ` class="${className}"` : ''}>${escaped(text)}</${name}>`;
}

function listHtml(items: readonly Item[]): string {
  return items.length > 0
    ? `<ul>${items.map((item) => `<li>${escaped(item.text)}${listHtml(item.items)}</li>`).join('')}</ul>`
    : '';
}

/** A chart is an empty figure that the page's script finds by `data-chart` and draws in. */
export function blockHtml(block: Block): string {
  switch (block.kind) {
    case 'text':
      return tag('p', block.text);
    case 'heading':
      return tag(block.level === 3 ? 'h4' : 'h3', block.text);
    case 'code':
      return tag('pre', block.text);
    case 'list':
      return `<ul>${block.items.map((item) => tag('li', item)).join('')}</ul>`;
    case 'outline':
      return listHtml(block.items);
    case 'facts':
      return `<dl>${block.facts.map(([term, text]) => tag('dt', term) + tag('dd', text)).join('')}</dl>`;
    case 'table': {
      const { head, rows, caption, textColumns = 1 } = block;
      const line = (cell: string, texts: string[]) =>
        `<tr>${texts.map((text, column) => tag(cell, text, column < textColumns ? undefined : 'figure')).join('')}</tr>`;
      const body = rows.map((row) => line('td', row)).join('\n');
      const table = `<table><thead>${line('th', head)}</thead><tbody>${body}</tbody></table>`;
      return `<div class="table" tabindex="0">${table}</div>${caption ? tag('p', caption, 'caption') : ''}`;
    }
    case 'chart': {
      const { name, title, caption } = block.chart;
      const heading = `<figcaption>${tag('h3', title)}${tag('p', caption, 'caption')}</figcaption>`;
      return `<figure data-chart="${escaped(name)}">${heading}<div class="chart"></div></figure>`;
    }
    case 'fold': {
      const [gist, more] = [block.blocks, block.more ?? []].map((blocks) => blocks.map(blockHtml).join('\n'));
      return `<details>${tag('summary', block.title)}${gist}<div class="more">${more}</div></details>`;
    }
  }
}

export function findingsHtml(findings: readonly Finding[]): string {
  const items = findings.map(
    ({ topic, text, interval }) =>
      `<li>${tag('h3', topic)}${tag('p', text)}${interval ? tag('p', interval, 'caption') : ''}</li>`,
  );
  return `<ol class="findings">${items.join('\n')}</ol>`;
}

/** The document as the content of a page. */
export function documentHtml(document: ReportDocument): string {
  const { kind, title, subtitle, about, verdict, findings, cautions, sections } = document;
  const notes = cautions.length > 0 ? `<aside>${cautions.map((caution) => tag('p', caution)).join('')}</aside>` : '';
  const parts = [
    ...(findings.length > 0 ? [{ title: 'Findings', html: findingsHtml(findings) + notes }] : []),
    ...sections.map((section) => ({ title: section.title, html: section.blocks.map(blockHtml).join('\n') })),
  ];
  const links = parts.map((part, at) => `<a href="#part-${at + 1}">${escaped(part.title)}</a>`);
  return [
    `<header>${tag('p', kind, 'kind')}${tag('h1', title)}${tag('p', subtitle, 'subtitle')}`,
    `${about ? tag('p', about) : ''}${verdict ? tag('p', verdict, 'verdict') : ''}<nav>${links.join('')}</nav></header>`,
    findings.length > 0 ? '' : notes,
    ...parts.map((part, at) => `<section id="part-${at + 1}">${tag('h2', part.title)}\n${part.html}</section>`),
  ].join('\n');
}
