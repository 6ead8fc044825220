/** Shows what the report's renderers or Vega have written. They escape all text, and the page's policy runs no script. */
export function Markup({ html }: { html: string }) {
  return <div class="markup" dangerouslySetInnerHTML={{ __html: html }} />;
}
