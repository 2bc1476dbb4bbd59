// The dialog for one checkpoint. Everything in it is untrusted, so it is only ever set as text.

const dialog = document.getElementById("detail");
const part = (name) => document.getElementById(`detail-${name}`);
let packed;

// A child may be a list, of more items than a call can take as arguments.
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  for (const child of children.flat()) made.append(child);
  return made;
}

const aside = (text) => element("p", "aside", text);

async function unpack(name) {
  packed ??= new Map(Object.entries(JSON.parse(document.getElementById("details").textContent)));
  if (!packed.has(name)) return undefined;
  const bytes = Uint8Array.from(atob(packed.get(name)), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function table(headings, rows) {
  const line = (tag, cells) => element("tr", "", cells.map((cell) => element(tag, "", cell)));
  return element("table", "", line("th", headings), rows.map((cells) => line("td", cells)));
}

function failedTests({ failing, failures }) {
  if (!failing) return [aside(failing === 0 ? "No test failed." : "This checkpoint was not graded.")];
  const rows = failures.map((test) => [
    [element("code", "", test.name), test.message ? element("pre", "", test.message) : ""],
    `${test.group}, checkpoint ${test.checkpoint}`,
    test.broken ? element("span", "badge", "had passed") : "never passed",
  ]);
  const more = failing > rows.length ? aside(`And ${failing - rows.length} more.`) : "";
  return [table(["Test", "Group", "History"], rows), more];
}

function grownFunctions({ functions }) {
  if (!functions.length) return [aside("No function grew.")];
  const rows = functions.map((grown) => [
    [element("code", "", grown.name), element("small", "", `${grown.path}:${grown.line}`)],
    [`${grown.complexity_before ?? "new"} → ${grown.complexity} `, grown.heavy ? element("span", "badge", "heavy") : ""],
    `+${grown.mass_added.toFixed(1)}`,
  ]);
  return [table(["Function", "Complexity", "Mass added"], rows)];
}

function diffLines({ diff, diff_length }) {
  if (!diff) return [aside("The tree did not change.")];
  const kinds = { "+": "added", "-": "removed", "@": "hunk" };
  const files = diff.split(/(?<=^|\n)diff --git /).filter(Boolean).map((file) => {
    const [heading, ...lines] = file.trimEnd().split("\n");
    const body = lines.slice(Math.max(lines.findIndex((line) => line.startsWith("@@")), 0));
    const drawn = body.map((line) => element("span", kinds[line[0]] ?? "", `${line}\n`));
    const name = heading.split(" b/").pop();
    return element("div", "file", element("h3", "", name), element("pre", "", element("code", "", drawn)));
  });
  const shown = [...diff].length;
  const cut = `Cut after ${shown.toLocaleString()} of ${diff_length.toLocaleString()} characters.`;
  return [...files, shown < diff_length ? aside(`${cut} The run's trees.git has all of it.`) : ""];
}

function specLines(text) {
  if (text === undefined) return [aside("The spec is not stored with this run.")];
  const lines = text.split("\n").map((line) => element(/^#+ /.test(line) ? "b" : "span", "", `${line}\n`));
  return [element("pre", "spec", lines)];
}

async function openCheckpoint(ref) {
  const [, trajectory, number] = ref.match(/^(.*)\/(\d+)$/s) ?? [];
  const chain = await unpack(trajectory);
  const at = chain?.[number - 1];
  if (!at) return;
  const noTree = () => [aside("No tree is stored for this checkpoint.")];
  const panels = [
    failedTests(at),
    at.change ? grownFunctions(at.change) : noTree(),
    at.change ? diffLines(at.change) : noTree(),
    specLines(await unpack(at.spec)),
  ];
  dialog.querySelectorAll("[role=tabpanel]").forEach((panel, index) => panel.replaceChildren(...panels[index]));
  part("run").textContent = at.repeat ? `${at.run}, repeat ${at.repeat}` : at.run;
  part("place").textContent = at.place;
  part("verdict").replaceChildren(element("i", `cell ${at.outcome}`), at.verdict);
  part("remarks").replaceChildren(...at.remarks.map((text) => element("p", "warning", text)));
  part("facts").replaceChildren(
    ...Object.entries(at.facts).map(([name, text]) => element("div", "", element("dt", "", name), element("dd", "", text))),
  );
  for (const [name, target] of [["previous", number - 1], ["next", Number(number) + 1]]) {
    part(name).disabled = !chain[target - 1];
    part(name).onclick = () => openCheckpoint(`${trajectory}/${target}`);
  }
  history.replaceState(null, "", `#${new URLSearchParams({ at: ref })}`);
  if (!dialog.open) dialog.showModal();
}

const openLinked = () => openCheckpoint(new URLSearchParams(location.hash.slice(1)).get("at") ?? "");

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
dialog.addEventListener("close", () => history.replaceState(null, "", location.href.split("#")[0]));
addEventListener("hashchange", openLinked);
openLinked();
