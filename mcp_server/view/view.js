// A reply as elements. Its strings only ever become text nodes.

function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

const line = (className, text) => text && make("p", { className }, text);

function lede({ text, figures = [] }) {
  const letters = [...text]; // a figure's start counts code points
  const pieces = [];
  let end = 0;
  for (const figure of figures) {
    pieces.push(letters.slice(end, figure.start).join(""), make("strong", {}, figure.text));
    end = figure.start + [...figure.text].length;
  }
  return make("p", { className: "lede" }, pieces, letters.slice(end).join(""));
}

function table({ title, header, numeric, rows, row_count }, folded) {
  const row = (tag) => (cells) =>
    make("tr", {}, cells.map((cell, n) => make(tag, { className: numeric[n] ? "number" : "" }, cell)));
  const grid = make("table", {}, make("thead", {}, row("th")(header)), make("tbody", {}, rows.map(row("td"))));
  const parts = [
    make("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel: title }, grid),
    row_count > rows.length && line("quiet", `The first ${rows.length} of ${row_count.toLocaleString("en")} rows.`),
  ];
  return folded ? make("details", {}, make("summary", {}, "The same as a table"), parts) : make("div", {}, parts);
}

function chart({ chart_id, alt_text }, n, { drawn, images }) {
  const { wide = images[n], narrow } = drawn[chart_id] ?? {};
  if (!wide) return line("quiet", alt_text);
  const source = narrow && make("source", { media: "(max-width: 34rem)", srcset: narrow });
  return make("picture", {}, source, make("img", { src: wide, alt: alt_text }));
}

function offers(texts) {
  async function send({ target }) {
    target.disabled = true;
    const reply = await request("ui/message", { role: "user", content: [{ type: "text", text: target.value }] });
    target.disabled = !reply.isError;
  }
  return make("p", { className: "offers" }, texts.map((value) => make("button", { value, onclick: send }, value)));
}

function answer(record, context, isNewest = true) {
  const { pictures = [], caveats = [], options = [], alternatives = [] } = record;
  // An option that acts, such as "For me", needs Factdesk's own conversation.
  const asks = [...options.filter((option) => !record.offers?.[option]), ...alternatives];
  const canAsk = isNewest && context.capabilities.message && asks.length > 0;
  const said = (severe) => caveats.filter(({ severity }) => (severity !== "note") === severe).map(({ message }) => message);
  return [
    line("quiet", record.restated && `Read as: ${record.restated}`),
    record.text && lede(record),
    ...pictures.map((picture, n) => chart(picture, n, context)),
    record.table && table(record.table, pictures.length > 0),
    ...(record.warnings ?? said(true)).map((warning) => line("warning", warning)),
    line("quiet", record.source_line),
    line("quiet", record.small_print ?? [...(record.assumptions ?? []), ...said(false)].join(" ")),
    canAsk ? offers(asks) : options.length > 0 && make("ul", {}, options.map((option) => make("li", {}, option))),
  ];
}

function trace({ title, steps }, context) {
  const answers = steps.filter(({ kind }) => kind === "answer");
  const turn = (step) =>
    step.kind === "question"
      ? make("h2", {}, step.content.text)
      : make("article", {}, line("standing", step.warning), answer(step.content.answer, context, step === answers.at(-1)));
  const said = steps.filter(({ kind }) => kind === "question" || kind === "answer");
  return [make("h1", {}, title), ...said.map(turn), !answers.length && line("quiet", "It holds no answer yet.")];
}

function link(url, { openLinks }) {
  if (!openLinks) return line("quiet", `Trace: ${url}`);
  const onclick = (event) => (event.preventDefault(), request("ui/open-link", { url }));
  return make("p", {}, make("a", { href: url, onclick }, "Open the trace"));
}

function draw({ structuredContent: record, content = [], _meta }, capabilities) {
  const extras = _meta?.["factdesk/view"] ?? {};
  const images = content.filter(({ type }) => type === "image").map(({ data }) => `data:image/png;base64,${data}`);
  const context = { capabilities, images, drawn: extras.charts ?? {} };
  const exhibit = record.chart_id ? { ...record, pictures: [record], table: extras.table } : record;
  const url = record.trace_url + (record.answer_id ? `#${record.answer_id}` : "");
  return [...(record.steps ? trace(record, context) : answer(exhibit, context)), link(url, capabilities)];
}

connect((result, capabilities) => {
  const shown = result.isError || !result.structuredContent
    ? [line("quiet", "Factdesk did not accept this, so there is nothing checked to show.")]
    : draw(result, capabilities);
  document.querySelector("main").replaceChildren(...shown.filter(Boolean));
});
