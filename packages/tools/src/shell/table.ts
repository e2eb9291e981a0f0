import type { EffectClass } from '@detent/modes';

const install = ['packageInstall', 'networkEgress'] as const;
const publish = ['vendorSyncWrite', 'networkEgress'] as const;

/**
 * What commands do besides starting a process. `a|b` is either word. A word that starts with `-` may stand anywhere
 * among the arguments; the others are a prefix. A command has the effects of every row that it matches.
 */
export const commandTable: Readonly<Record<string, readonly EffectClass[]>> = {
  'rm|rmdir|unlink|shred|rimraf|trash': ['fileDelete'],
  'find -delete': ['fileDelete'],
  'rsync --delete|--delete-before|--delete-during|--delete-after|--remove-source-files': ['fileDelete'],
  'git rm|clean': ['fileDelete'],
  'git reset --hard': ['fileDelete'],

  'git commit|merge|rebase|cherry-pick|revert|am|pull': ['gitCommit'],
  'git push|send-pack': ['gitPush', 'networkEgress'],
  'git lfs|subtree push': ['gitPush', 'networkEgress'],
  'git clone|fetch|pull|ls-remote': ['networkEgress'],
  'git submodule add|update': ['networkEgress'],

  'gh|glab': ['networkEgress'],
  'gh|glab pr|mr create|new': ['prCreate'],
  'gh|glab pr|mr review|approve|comment|note|merge|ready|edit|update|close|reopen': ['prPublish'],
  'gh|glab issue|release|repo|gist|label create|edit|delete|close|reopen|comment|upload|fork': publish,
  'gh|glab secret|variable|workflow|run set|delete|run|rerun|cancel|enable|disable': publish,
  'gh|glab api -X|--method|-f|-F|--field|--raw-field|--input': publish,

  'npm|pnpm|yarn|bun publish|unpublish|deprecate': publish,
  'yarn npm publish': publish,
  'cargo|poetry|uv|hatch|flit|gem publish|push|yank': publish,
  'twine upload': publish,
  'mvn|mvnw|gradle|gradlew deploy|publish': publish,
  'docker|podman|helm push': publish,
  'terraform|tofu|pulumi apply|destroy|up': publish,
  'vercel|netlify|fly|flyctl|wrangler|firebase|serverless|cdk deploy': publish,
  'aws s3 cp|mv|rm|sync': publish,

  'npm|pnpm|yarn|bun install|i|ci|add|update|up|upgrade': install,
  'pip|pipx|poetry|pipenv|uv|conda|mamba|micromamba install|add|sync|update|create': install,
  'uv pip|tool|python install|sync': install,
  'cargo|go|gem|bundle|composer|rustup install|add|get|fetch|require|update': install,
  'go mod download|tidy': install,
  'apt|apt-get|dnf|yum|apk|brew install|add|upgrade': install,

  'docker|docker-compose|podman|nerdctl|kubectl|helm|kind|minikube': ['enclosureControl'],
  'vagrant|virsh|lxc|incus|multipass|limactl|colima|VBoxManage': ['enclosureControl'],

  'curl|wget|ssh|scp|sftp|ftp|nc|ncat|telnet|ping|dig|nslookup|aws|gcloud|az': ['networkEgress'],

  'printenv|vault|op|pass|sops|secret-tool': ['secretAccess'],
  'gh|glab auth token': ['secretAccess'],
  'git credential': ['secretAccess'],
  'gpg -d|--decrypt|--export-secret-keys': ['secretAccess'],
  'aws secretsmanager|ssm': ['secretAccess'],
};

/** Programs whose options may come before the subcommand, and those of the options that take a value. */
export const globalOptions: ReadonlyMap<string, string> = new Map(
  Object.entries({
    apt: '-o -t',
    'apt-get': '-o -t',
    aws: '--profile --region --endpoint-url --output',
    bun: '--cwd --filter',
    cargo: '-C -Z --config --color',
    docker: '-H -c -l --host --context --config --log-level',
    gh: '-R --repo',
    git: '-C -c --git-dir --work-tree --namespace --config-env',
    glab: '-R --repo',
    go: '-C',
    helm: '-n --namespace --kube-context',
    kubectl: '-n --namespace --context --kubeconfig',
    mvn: '-f -s -P -pl',
    npm: '-w -C --workspace --prefix --registry --loglevel --userconfig --cache --tag --otp --access',
    pip: '--python --proxy --cache-dir',
    pnpm: '-F -C --filter --dir',
    podman: '-c --connection',
    poetry: '-C -P --directory --project',
    terraform: '',
    tofu: '',
    uv: '--directory --project',
    yarn: '--cwd',
  }),
);
