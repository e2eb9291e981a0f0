import { config } from 'zod';

// Otherwise zod tries `new Function`, which the content security policy refuses and the browser reports.
config({ jitless: true });
