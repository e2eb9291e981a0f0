import { installErrorMap } from '@detent/core/validation';
import { config } from 'zod';

// Otherwise zod tries `new Function`, which the content security policy refuses and the browser reports.
config({ jitless: true });
installErrorMap();
