// The view's side of the MCP Apps protocol: JSON-RPC with the window that frames it.

const waiting = new Map();
let requests = 0;

const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

function request(method, params) {
  post({ id: ++requests, method, params });
  return new Promise((resolve) => waiting.set(requests, resolve));
}

function follow({ theme, styles }) {
  const root = document.documentElement;
  if (theme) root.style.colorScheme = root.dataset.theme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) root.style.setProperty(name, value ?? "");
}

/** Calls `onResult` with each reply of the tool, and with what the host can do. */
async function connect(onResult) {
  let capabilities = {};
  const notices = {
    "ui/notifications/tool-result": (result) => onResult(result, capabilities),
    "ui/notifications/tool-cancelled": () => onResult({ isError: true }, capabilities),
    "ui/notifications/host-context-changed": follow,
  };
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    if (!data.method) waiting.get(data.id)?.(data.result ?? { isError: true });
    else if (data.id === undefined) notices[data.method]?.(data.params);
    else if (["ping", "ui/resource-teardown"].includes(data.method)) post({ id: data.id, result: {} });
    else post({ id: data.id, error: { code: -32601, message: "Method not found" } });
  });
  const appInfo = { name: "Factdesk", version: "1" };
  const host = await request("ui/initialize", { appInfo, appCapabilities: {}, protocolVersion: "2026-01-26" });
  capabilities = host.hostCapabilities ?? {};
  follow(host.hostContext ?? {});
  post({ method: "ui/notifications/initialized" });
  new ResizeObserver(() => {
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    post({ method: "ui/notifications/size-changed", params: { height } });
  }).observe(document.body);
}
