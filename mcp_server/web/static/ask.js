// The ask box: send the question, show each step as it is reported, then open the answer.

async function* lines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop();
    yield* parts;
  }
}

function show(list, { id, title, status }) {
  const item = [...list.children].find((each) => each.dataset.id === id) ?? document.createElement("li");
  item.dataset.id = id;
  item.textContent = title;
  item.className = status;
  if (!item.isConnected) list.append(item);
}

async function ask(form, button, list) {
  const response = await fetch(form.action, {
    method: "POST",
    headers: { Accept: "application/x-ndjson" },
    body: new URLSearchParams(new FormData(form, button)),
  });
  if (!response.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.querySelector("main p")?.textContent ?? "The question was refused.";
  }
  for await (const line of lines(response.body)) {
    const event = JSON.parse(line);
    if (event.page) return location.assign(event.page);
    show(list, event);
  }
  throw new Error("The reply was cut short.");
}

for (const form of document.querySelectorAll("[data-ask]")) {
  const list = form.querySelector(".progress");
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    list.replaceChildren();
    const lost = "The connection was lost. The answer may still arrive: look under Traces.";
    const trouble = await ask(form, event.submitter, list).catch(() => lost);
    if (trouble) show(list, { id: "trouble", title: trouble, status: "error" });
    form.ariaBusy = null;
  };
}
