import { h } from "../kit/dom.js";
import { button, chip, choice, counter, fold, iconButton, menu, plural, textField, undoButton } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { banner, card, heading, notes } from "../kit/pieces.js";
import { widget } from "../kit/widget.js";
import { print } from "./print_sheet.js";

const TABS = [{ value: "edit", label: "Edit", icon: "cards" }, { value: "balance", label: "Balance", icon: "chart" }, { value: "playtest", label: "Playtest", icon: "die" }];
const LABELS = { levels: "Levels gained", bad_stuff: "Bad Stuff", only: "Only for", never: "Not for", note: "Flavour" };
const HINTS = { against: "+3 against Elves", effects: "See the vocabulary below", bad_stuff: "lose 2 levels", tags: "fire, stick", note: "Printed, with no effect" };
const PICTURES = "monster skull ghost dragon crown munchkin person sword axe dagger bow hat sun leaf pie flower helmet armor boot shield ring potion scroll curse fire chest coin star heart trophy door key book die eye".split(" ");

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const labelOf = (name) => LABELS[name] ?? capital(name);
const field = (label, control, attrs = {}) => h(".mk-field", attrs, h("span.mk-label", label), control);
const options = (values, none) => [{ value: "", label: none }, ...values.map((value) => ({ value, label: capital(value) }))];

function form(shown, { send }) {
  const { values, fields } = shown.editor;
  const put = (name) => (value) => send("edit", { [name]: value });
  const among = (names) => names.filter((name) => fields.includes(name));
  const number = (name) => counter(labelOf(name), values[name] ?? "?", (by) => send("_nudge", { field: name, by }),
    (typed) => put(name)(/^\s*\??\s*$/.test(typed) ? null : typed), { step: name === "gold" ? 100 : 1, min: shown.ranges[name][0], max: shown.ranges[name][1] });
  const pick = (name, settings, label = labelOf(name)) => field(label, menu(label, settings, values[name], put(name)));
  const words = (name) => field(labelOf(name), textField(labelOf(name), values[name], put(name), { maxlength: 2000, placeholder: HINTS[name] }), { key: name });
  return h(".mk-stack", { key: values.kind },
    h(".mk-row.mk-line", field("Name", textField("Name", values.name, put("name")), { class: "mk-name" }), pick("kind", shown.kinds), pick("icon", options(PICTURES, "Usual"), "Picture")),
    h(".mk-row.mk-numbers", [...fields.filter((name) => shown.ranges[name]), "copies"].map(number),
      among(["big", "undead"]).map((name) => chip(capital(name), values[name], () => put(name)(!values[name])))),
    fields.includes("only") && h(".mk-row.mk-line", among(["slot"]).map((name) => pick(name, options(shown.slots, "No slot"))),
      pick("only", options(shown.traits, "Anyone")), pick("never", options(shown.traits, "Nobody"))),
    h(".mk-grid", [...among(["against", "tags"]), "effects", ...among(["bad_stuff"]), "note"].map(words)));
}

function editor(shown, ctx) {
  const { face, remarks, vocabulary } = shown.editor;
  return [
    h(".mk-bench",
      h(".mk-felt.mk-easel", card(face),
        h(".mk-row", button("Duplicate", () => ctx.send("duplicate"), { icon: "cards" }), button("Remove", () => ctx.send("remove"), { icon: "clear" }))),
      h(".mk-stack", form(shown, ctx), h(".mk-stack", { role: "status" }, notes(remarks)))),
    vocabulary.length > 0 && fold("The vocabulary for this kind of card", [
      h("p.mk-quiet", "Put a semicolon between effects. N is a number, and WHO a Class, Race or sex."),
      h("dl.mk-vocabulary", { tabindex: 0 }, vocabulary.map((line) => [h("dt", line.write), h("dd", line.does)])),
    ]),
  ];
}

function editTab(shown, ctx) {
  const { search, page, pages } = shown;
  const turn = (to) => () => ctx.send("_browse", { search, page: to });
  return [
    shown.editor ? editor(shown, ctx) : h("p", "There are no cards here yet. Add one, or import a list."),
    h(".mk-row",
      button("New card", () => ctx.send("add", { kind: shown.editor?.values.kind ?? "monster" }), { icon: "plus", primary: true }),
      textField("Find", search, (to) => ctx.send("_browse", { search: to }), { type: "search", class: "mk-grow" }),
      pages > 1 && h(".mk-row", iconButton("minus", "Previous page", turn(page - 1), { disabled: page === 0 }), `Page ${page + 1} of ${pages}`,
        iconButton("plus", "Next page", turn(page + 1), { disabled: page === pages - 1 }))),
    shown.count > 0 && h(".mk-felt", h(".mk-cards", { role: "group", "aria-label": "Your cards" },
      shown.faces.map((face) => h(".mk-copies", { key: face.id },
        card(face, { small: true, selected: face.id === shown.editor.face.id, onclick: () => ctx.send("select", { card: face.id }) }),
        face.copies > 1 && h("b", `×${face.copies}`))),
      !shown.faces.length && h("p", "No card's name or kind has those letters."))),
  ];
}

function balanceTab(shown, { send }) {
  const name = (each) => (each.card ? h("button.mk-chip", { type: "button", title: "Edit it", onclick: () => send("select", { card: each.card }) }, icon("warning"), each.name) : h("b", each.name));
  return [
    banner(shown.flags ? `${plural(shown.flags, "thing")} unlike the base set` : "Nothing is out of line with the base set", shown.flags ? "even" : "good"),
    shown.flags > 0 && h("ul.mk-outliers", shown.outliers.map((each) => h("li", name(each), h("span", each.reason))),
      shown.flags > shown.outliers.length && h("li", `And ${shown.flags - shown.outliers.length} more.`)),
    h(".mk-grid.mk-charts", shown.charts.map((chart) => h("img", chart))),
  ];
}

const table = (header, rows) => h("table.mk-figures",
  h("thead", h("tr", header.map((cell) => h("th", { scope: "col" }, cell)))),
  h("tbody", rows.map(([first, ...rest]) => h("tr", h("th", { scope: "row" }, first), rest.map((cell) => h("td", cell))))));

function games(run, ctx) {
  const count = ctx.ui.games ?? 200;
  const change = (n) => `${n < 0 ? "−" : "+"}${Math.abs(n).toFixed(2)}`;
  const row = (each) => [each.title, each.before.toFixed(2), each.after.toFixed(2),
    [h("b", change(each.change)), h("small", `${change(each.low)} to ${change(each.high)}`), h("small", each.clear ? "a clear change" : "may be luck")]];
  return h(".mk-panel.mk-stack", h(".mk-title", "Over whole games"),
    h("p", "Bots play each seed twice: with the practice deck, and with your cards."),
    h(".mk-row", choice("Pairs of games", [50, 200, 1000].map((value) => ({ value, label: `${value} pairs` })), count, (to) => ctx.set({ games: to })),
      run?.running ? button("Stop", () => ctx.send("_stop"), { icon: "pause" }) : button("Play them", () => ctx.send("_start", { games: count }), { icon: "play", primary: true })),
    run && [
      h("progress", { value: run.played, max: run.games, "aria-label": "Pairs played" }),
      h("p", { role: run.running ? null : "status" }, `${run.played} of ${run.games} pairs played.`, run.timed_out && " This site's time for one run is up."),
      run.rows.length > 0 && table(["", "Before", "After", "Change, 95% interval"], run.rows.map(row)),
      h("p.mk-quiet", run.assumes),
    ]);
}

function playtestTab({ alone, strength, door, run }, ctx) {
  const ask = (changes) => ctx.send("_ask", { alone, strength, ...changes });
  return [
    choice("Deal", [{ value: false, label: "Mixed with the practice deck" }, { value: true, label: "My cards alone" }], alone, (to) => ask({ alone: to })),
    h(".mk-grid.mk-charts",
      h(".mk-panel.mk-stack",
        h(".mk-head", h(".mk-title", "At the door"), counter("Strength", strength, (by) => ask({ strength: strength + by }), (to) => ask({ strength: to }), { min: 1 })),
        h("p", door.headline), door.rows.length > 0 && table(["", "Before", "After", "Points"], door.rows), h("p.mk-quiet", door.assumes)),
      games(run, ctx)),
  ];
}

// Each slice of games is asked for once the last has been drawn, so that Stop is heard between them.
function drawn(ctx) {
  const due = ctx.shown.run?.running ? ctx.shown.run.played : null;
  if (due !== null && due !== ctx.ui.asked) ctx.chore("_advance");
  ctx.ui.asked = due;
}

export default widget("mk-workshop", (shown, ctx) => [
  heading("axe", "Card workshop",
    undoButton(),
    button("Clear", () => ctx.send("clear"), { icon: "clear", disabled: !shown.count }),
    ["csv", "xlsx"].map((form) => button(form.toUpperCase(), () => ctx.send("_export", { form }), { icon: "download", disabled: !shown.count })),
    button("Print", () => ctx.send("_print"), { icon: "print", disabled: !shown.count })),
  h(".mk-row", choice("View", TABS, shown.tab, (tab) => ctx.send("show", { tab })),
    h("span.mk-quiet", plural(shown.count, "card"), shown.example && ": an example, until you change it or import your own")),
  { edit: editTab, balance: balanceTab, playtest: playtestTab }[shown.tab](shown, ctx),
], { drawn, events: { print } });
