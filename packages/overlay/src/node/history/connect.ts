import { Repository } from "@modmend/history/online";

type Environment = Readonly<Record<string, string | undefined>>;

/** The public history of the game, or the one that the environment names. It makes no request yet. */
export function connect(env: Environment, signal: AbortSignal | undefined): Repository {
  return new Repository({
    api: env.MODMEND_GITHUB_API || undefined,
    raw: env.MODMEND_GITHUB_RAW || undefined,
    name: env.MODMEND_HISTORY_REPO || undefined,
    fetch: proxiedFetch(env),
    signal,
  });
}

/** Node's own `fetch` ignores the proxy variables. */
function proxiedFetch(env: Environment): typeof fetch | undefined {
  const httpsProxy = env.https_proxy || env.HTTPS_PROXY;
  if (!httpsProxy) return undefined;
  const open = async () => {
    // A bundler gives a CommonJS module only its default export.
    const undici = (await import("undici")).default as unknown as typeof import("undici");
    const dispatcher = new undici.EnvHttpProxyAgent({
      httpsProxy,
      httpProxy: "",
      noProxy: env.no_proxy ?? env.NO_PROXY ?? "",
    });
    return (url: URL, init: object | undefined) => undici.fetch(url, { ...init, dispatcher });
  };
  let opened: ReturnType<typeof open> | undefined;
  return async (url, init) => {
    opened ??= open();
    return (await (
      await opened
    )(url as URL, init)) as unknown as Response;
  };
}
