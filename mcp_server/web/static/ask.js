// The ask box: send a question, show each step as it is reported, then open the answer.

const box = document.getElementById("ask");
const LOST = "The connection was lost. The answer may still arrive: look under Traces.";

async function* lines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop();
    yield* parts;
  }
}

function show({ id, title, status }) {
  const list = box.querySelector(".progress");
  const item = [...list.children].find((each) => each.dataset.id === id) ?? document.createElement("li");
  item.dataset.id = id;
  item.textContent = title;
  item.className = status;
  if (!item.isConnected) list.append(item);
  while (list.children.length > 3) list.firstChild.remove();
}

function setBusy(busy) {
  box.ariaBusy = busy ? "true" : null;
  box.querySelector("[data-stop]").hidden = !busy;
}

function open(page) {
  const samePage = new URL(page, location).pathname === location.pathname;
  box.reset();
  if (!samePage) return location.assign(page);
  history.scrollRestoration = "manual";
  history.replaceState(null, "", page);
  location.reload();
}

/** Returns what went wrong, if anything did. */
async function ask(fields) {
  const response = await fetch("/ask", { method: "POST", headers: { Accept: "application/x-ndjson" }, body: fields });
  if (response.status === 413) return "That is too large. Send a smaller file.";
  if (!response.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.querySelector("main p")?.textContent ?? "The question was refused.";
  }
  for await (const line of lines(response.body)) {
    const event = JSON.parse(line);
    if (event.page) return open(event.page);
    if (event.trouble) return event.trouble;
    show(event);
  }
  return LOST;
}

for (const form of document.querySelectorAll("[data-ask]")) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (box.ariaBusy) return;
    setBusy(true); // and it stays so until the answer's page has taken this one's place
    box.querySelector(".progress").replaceChildren();
    const trouble = await ask(new FormData(form, event.submitter)).catch(() => LOST);
    if (!trouble) return;
    show({ id: "trouble", title: trouble, status: "error" });
    setBusy(false);
  };
}

function showAttached() {
  const attached = box.querySelector(".attached");
  attached.firstChild.textContent = [...box.file.files].map((file) => file.name).join(", ");
  attached.hidden = !box.file.files.length;
}

if (box) {
  box.file.onchange = showAttached;
  box.querySelector(".attached button").onclick = () => ((box.file.value = ""), showAttached());
  document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  document.ondrop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    box.file.files = event.dataTransfer.files;
    showAttached();
    box.question.focus();
  };
  box.question.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.requestSubmit();
  };
  box.querySelector("[data-stop]").onclick = () =>
    fetch("/stop", { method: "POST", body: new URLSearchParams({ once: box.once.value }) });
  addEventListener("pageshow", () => setBusy(false));
}
