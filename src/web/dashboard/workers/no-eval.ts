// Imported before any schema is made. Zod would otherwise try eval, which the page's policy forbids and reports.
import * as z from 'zod';

z.config({ jitless: true });
