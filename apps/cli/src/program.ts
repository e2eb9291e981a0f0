import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { runWeb, runWorker } from './commands/part.ts';
import { start } from './commands/start.ts';

const environmentHelp = `
Environment:
  DETENT_HOME     the data folder (default: ~/.detent)
  PORT            the port to listen on (default: 3000)
  DETENT_HOST     the address to listen on (default: 127.0.0.1)
  DETENT_URL      the address that people use
  DATABASE_URL    use this PostgreSQL instead of a private one
  DETENT_SECRET   the key for sign-ins and stored secrets (default: generated)`;

export const program = new Command('detent')
  .description(description)
  .version(version)
  .showHelpAfterError('Run “detent --help” for the commands.')
  .addHelpText('afterAll', environmentHelp);

program.command('start').description('run the database, the web server and one worker').action(start);
program.command('web').description('run only the web server').action(runWeb);
program.command('worker').description('run only a worker').action(runWorker);
program
  .command('doctor')
  .description('check this machine and this instance; exit 1 on a problem')
  // Loaded late, so that the launcher does not carry the application.
  .action(async () => (await import('./commands/doctor.ts')).doctor());
