const graceMs = 1_000;

/** A child of the launcher ends with it, even after `kill -9`: the channel between them closes. */
export function endWithLauncher(): void {
  if (!process.send) return;
  const end = (): void => {
    process.kill(process.pid, 'SIGTERM');
    setTimeout(() => process.exit(1), graceMs);
  };
  if (process.connected) process.once('disconnect', end);
  else end();
}
