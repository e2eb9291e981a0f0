import { installErrorMap } from '@detent/core/validation';
import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { runWeb, runWorker } from './commands/part.ts';
import { start } from './commands/start.ts';
import { exitCodes } from './review/exit-codes.ts';

const environmentHelp = `
Environment:
  DETENT_HOME     the data folder (default: ~/.detent)
  PORT            the port to listen on (default: 3000)
  DETENT_HOST     the address to listen on (default: 127.0.0.1)
  DETENT_URL      the address that people use
  DATABASE_URL    use this PostgreSQL instead of a private one
  DETENT_SECRET   the key for sign-ins and stored secrets (default: generated)`;

installErrorMap();

export const program = new Command('detent')
  .description(description)
  .version(version)
  .showHelpAfterError('Run “detent --help” for the commands.')
  .addHelpText('afterAll', environmentHelp);

program.command('start').description('run the database, the web server and one worker').action(start);
program.command('web').description('run only the web server').action(runWeb);
program.command('worker').description('run only a worker').action(runWorker);
// These are loaded late, so that the launcher does not carry the application.
program
  .command('run')
  .description('run one turn and show it here; exit 0 if it completes')
  .argument('<prompt...>', 'what to ask the agent')
  .option('--repo <path>', 'the repository for a fresh space (default: the one around this folder)')
  .option('--space <id>', 'go on in this space, in its mode')
  .option('--workspace <id-or-name>', "the workspace (default: the first admin's first)")
  .option('--json', 'print one JSON object at the end, and the rest on stderr')
  .action(async (words, options) => (await import('./commands/run.ts')).run(words, options));
program
  .command('review')
  .description('review a pull request or a branch; exit 0 ship, 1 hold, 2 block, 3 error')
  .argument('[link]', 'a pull request, or owner/name#12')
  .option('--repo <path>', 'the repository (default: the one around this folder)')
  .option('--base <ref>', 'what the change is to be merged into')
  .option('--head <ref>', 'the branch that holds the change (default: the current one)')
  .option('--workspace <id-or-name>', "the workspace (default: the first admin's first)")
  .option('--json', 'print one JSON object at the end, and the rest on stderr')
  // A mistyped option must not read as a hold.
  .exitOverride(({ exitCode }) => process.exit(exitCode && exitCodes.error))
  .action(async (link, options) => (await import('./commands/review.ts')).review(link, options));
program
  .command('backup')
  .description('write the database and the git data to one file, also while Detent runs')
  .argument('<file>', 'a new file, such as detent.tar.gz')
  .option('--include-secret', 'also write the secret, with which any reader of the file has every stored key')
  .action(async (file, options) => (await import('./commands/backup.ts')).backup(file, options));
program
  .command('restore')
  .description('restore a backup into an empty data folder and database, and list any keys to enter again')
  .argument('<file>', 'what “detent backup” wrote')
  .action(async (file) => (await import('./commands/backup.ts')).restore(file));
program
  .command('reset-password')
  .description("set someone's password, typed or piped in, and end their sign-ins")
  .argument('<email>', 'the address that they sign in with')
  .action(async (email) => (await import('./commands/reset-password.ts')).resetPasswordOf(email));
program
  .command('doctor')
  .description('check this machine and this instance; exit 1 on a problem')
  .action(async () => (await import('./commands/doctor.ts')).doctor());
