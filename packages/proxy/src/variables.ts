/** These are the command's own: its dev server, and the ports that the sandbox forwards. */
const ownLoopback = 'localhost,.localhost,127.0.0.1,::1,0.0.0.0';
const address = '127.0.0.1';
const user = 'detent';

/** What makes a command's programs use the proxy that listens on `port` of their loopback. */
export function proxyVariables(port: number, token: string): Record<string, string> {
  const url = `http://${user}:${token}@${address}:${port}`;
  // Java reads no variable for this. JAVA_TOOL_OPTIONS would reach every JVM, but each would then print it.
  const java = ['http', 'https']
    .flatMap((scheme) =>
      Object.entries({ Host: address, Port: port, User: user, Password: token }).map(
        ([name, value]) => `-D${scheme}.proxy${name}=${value}`,
      ),
    )
    .concat('-Djdk.http.auth.tunneling.disabledSchemes=')
    .join(' ');
  return {
    HTTP_PROXY: url,
    http_proxy: url,
    HTTPS_PROXY: url,
    https_proxy: url,
    NO_PROXY: ownLoopback,
    no_proxy: ownLoopback,
    NODE_USE_ENV_PROXY: '1',
    // Yarn 2 and later read only their own settings.
    YARN_HTTP_PROXY: url,
    YARN_HTTPS_PROXY: url,
    GRADLE_OPTS: java,
    // From 3.9 on, Maven ignores Java's properties unless it is told otherwise.
    MAVEN_OPTS: `${java} -Daether.connector.http.useSystemProperties=true -Daether.transport.apache.useSystemProperties=true`,
  };
}
