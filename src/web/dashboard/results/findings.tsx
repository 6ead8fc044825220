import { findingsHtml } from '../../../report/document/html.ts';
import type { Finding } from '../../../study/findings/finding.ts';
import { Markup } from '../parts/markup.tsx';

export function Findings({ findings, cautions }: { findings: Finding[]; cautions: string[] }) {
  return (
    <section aria-label="Findings">
      <Markup html={findingsHtml(findings)} />
      {cautions.length > 0 && (
        <aside>
          {cautions.map((caution) => (
            <p key={caution}>{caution}</p>
          ))}
        </aside>
      )}
    </section>
  );
}
