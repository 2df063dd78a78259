// A host as small as the protocol allows, on the reference bridge.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

window.show = async ({ html, result, capabilities }) => {
  const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", title: "View" });
  frame.style = "width: 100%; border: 0";
  document.body.replaceChildren(frame);
  const bridge = new AppBridge(null, { name: "Host", version: "1" }, capabilities, { hostContext: { theme: "light" } });
  const heard = [];
  Object.assign(window, { bridge, heard });
  bridge.onmessage = bridge.onopenlink = async (params) => (heard.push(params), {});
  bridge.onsizechange = ({ height }) => (frame.height = height);
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({ arguments: {} });
    await bridge.sendToolResult(result);
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
};
