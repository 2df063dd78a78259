// Conveniences only: every page works without this script.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// What the reader came for is held in view while charts load above it, until they move on.
let held, release;

function hold() {
  held?.scrollIntoView(held.matches(".cited, .refusal") ? { block: "center", inline: "end" } : {});
}

function reveal() {
  const linked = document.getElementById(location.hash.slice(1));
  held = linked ?? document.querySelector("[autofocus]") ?? all(".turn + .turn").at(-1);
  for (let at = held; at; at = at.parentElement) if (at.matches("details")) at.open = true;
  if (linked?.matches(".turn")) linked.querySelector(".audit").open = true;
  hold();
  clearTimeout(release);
  release = setTimeout(() => (held = null), 8000); // dragging a scroll bar sends no event
}

function sortBy(header, table) {
  const descending = header.ariaSort === "ascending";
  for (const other of all("th", table)) other.ariaSort = null;
  header.ariaSort = descending ? "descending" : "ascending";
  const numeric = header.matches(".number");
  const key = (row) => {
    const cell = row.cells[header.cellIndex];
    return numeric ? parseFloat(cell.title) : cell.textContent;
  };
  const order = (a, b) => {
    if (Number.isNaN(a) || Number.isNaN(b)) return Number.isNaN(a) - Number.isNaN(b); // blanks last
    const ascending = numeric ? a - b : a.localeCompare(b, undefined, { numeric: true });
    return descending ? -ascending : ascending;
  };
  table.tBodies[0].append(...all("tbody tr", table).sort((a, b) => order(key(a), key(b))));
}

for (const table of all("[data-sortable]")) {
  for (const header of all("th", table)) {
    const button = document.createElement("button");
    button.append(...header.childNodes);
    button.onclick = () => sortBy(header, table);
    header.append(button);
  }
}

for (const time of all("time")) {
  time.title = time.textContent;
  time.textContent = new Date(time.dateTime).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

for (const button of all("[data-copy]")) {
  button.hidden = !navigator.clipboard;
  button.onclick = async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copy).textContent);
    button.textContent = "Copied";
  };
}

for (const form of all("form.review")) {
  for (const button of all("button", form)) {
    button.addEventListener("click", () => (form.comment.required = button.value === "flagged"));
  }
}

for (const button of all("[data-confirm]")) button.onclick = () => confirm(button.dataset.confirm);

for (const button of all("[data-back]")) {
  button.hidden = history.length < 2;
  button.onclick = () => history.back();
}

// The server never sees the anchor, which names the answer that a link was for.
for (const link of all("[data-keeps-anchor]")) link.href += encodeURIComponent(location.hash);

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = all("details:not([open])").filter((details) => !details.querySelector(":scope > form"));
  for (const details of openedForPrint) details.open = true;
});
addEventListener("afterprint", () => openedForPrint.forEach((details) => (details.open = false)));

document.addEventListener("load", hold, true);
for (const move of ["wheel", "pointerdown", "keydown"]) addEventListener(move, () => (held = null));
addEventListener("hashchange", reveal);
reveal();
