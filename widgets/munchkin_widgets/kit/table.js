// The frame round every game table: whose move it is, the cover, the log, the pace and the next deal.
import { h } from "./dom.js";
import { optionChances } from "./chances.js";
import { button, choice, field, fold, iconButton, menu, switches, textField, tool, undoButton } from "./controls.js";
import { saveAndOpen } from "./files.js";
import { icon } from "./icons.js";
import { store, stored } from "./keeping.js";
import { SEAT_COLOURS, banner, cite, heading } from "./pieces.js";
import { widget } from "./widget.js";

const PACES = [{ value: 0, label: "Pause" }, { value: 1800, label: "Slow" }, { value: 900, label: "Steady" }, { value: 120, label: "Fast" }];

/** A seat's name, with its colour and whether it is a bot. */
export function nameplate(shown, seat) {
  return h("span.mk-nameplate", { class: `mk-${SEAT_COLOURS[seat % SEAT_COLOURS.length]}` },
    icon(shown.winners.includes(seat) ? "trophy" : shown.seats[seat] === "person" ? "munchkin" : "bot"),
    shown.names[seat], seat === shown.viewer && " (you)");
}

function status(shown, ctx) {
  if (shown.ending) {
    const lost = shown.viewer != null && !shown.winners.includes(shown.viewer);
    return banner(shown.ending, lost || !shown.winners.length ? "bad" : "good",
      !shown.looking && [tool("Rematch", "deal", "cards", { primary: true }), tool("Review", "open_review", "chart")]);
  }
  if (shown.cover != null) {
    return h(".mk-cover.mk-dark", { role: "status" }, icon("eye"), h(".mk-title", `Pass the screen to ${shown.names[shown.cover]}`),
      h("p", "Everyone else, look away."),
      button(`I am ${shown.names[shown.cover]}: show my cards`, () => ctx.send("_uncover"), { primary: true }));
  }
  if (shown.waiting) {
    // No name here: which bot is being asked could give its hand away.
    return h(".mk-prompt.mk-waiting", { role: "status" }, icon("bot"), h("span.mk-grow", shown.log.at(-1)?.text ?? "The game begins."),
      !ctx.ui.pace && !shown.looking && button("Next", () => ctx.send("_tick", { serial: shown.serial }), { icon: "play" }));
  }
  return h(".mk-prompt", { role: "status" }, nameplate(shown, shown.viewer),
    h("span.mk-grow", shown.prompt.text, " ", cite(shown.prompt.rule, { short: true })),
    !shown.looking && tool("Hint", "_ask_hint", "bulb"));
}

function prefer(ctx, changes) {
  ctx.set(changes);
  const { pace, teach, taught } = ctx.ui;
  store("localStorage", "table", { pace, teach, taught });
}

function newRule(shown, ctx) {
  const unread = shown.new_rules.map(({ rule }) => shown.cited[rule]).filter((rule) => !ctx.ui.taught.includes(rule.id));
  if (!unread.length || !ctx.ui.teach) return null;
  const taught = [...ctx.ui.taught, unread[0].id];
  return h(".mk-note.mk-new-rule", icon("book"), h("span.mk-grow", h("b", `${unread[0].title}. `), unread[0].text),
    button(unread.length > 1 ? `Got it (${unread.length - 1} more)` : "Got it", () => prefer(ctx, { taught })));
}

function log(shown) {
  return h("ol.mk-log", { tabindex: 0, "aria-label": "What has happened, latest first" },
    shown.log.toReversed().map((line) => h("li", { key: line.n, class: line.fresh && "mk-fresh" }, h("span", line.text), cite(line.rule, { short: true }))));
}

function nextDeal(shown, ctx, setup) {
  const { seating, bots, default_bot: bot } = shown.setup;
  const { seats, rulings } = ctx.ui.next;
  const change = (changes) => ctx.set({ next: { ...ctx.ui.next, ...changes } });
  const players = [{ value: "person", label: "A person" }, ...bots.map(([value, label]) => ({ value, label: `Bot: ${label}` }))];
  const deal = async () => {
    if (await ctx.send("deal", { seats: seats.map((seat) => seat.who), names: seats.map((seat) => seat.name), rulings })) ctx.set({ next: null });
  };
  return h(".mk-panel.mk-stack", h(".mk-title", "Who is playing?"),
    h(".mk-grid", { style: { "--column": "290px" } }, seats.map((seat, n) => h(".mk-row.mk-seat-choice", { class: `mk-${SEAT_COLOURS[n % SEAT_COLOURS.length]}` },
      icon(seat.who === "person" ? "munchkin" : "bot"),
      textField(`Name ${n + 1}`, seat.name, (name) => change({ seats: seats.with(n, { ...seat, name }) }), { class: "mk-grow", maxlength: 30 }),
      menu(`Seat ${n + 1}`, players, seat.who, (who) => change({ seats: seats.with(n, { ...seat, who }) })),
      iconButton("close", `Remove seat ${n + 1}`, () => change({ seats: seats.toSpliced(n, 1) }), { disabled: seats.length <= seating.fewest })))),
    seats.length < seating.printed && h("p.mk-note", `The game is made for ${seating.printed} or more. Playing with ${seats.length} is a house rule.`),
    switches(shown.setup.switches.map((each) => (each.name in rulings ? { ...each, value: rulings[each.name] } : each)),
      (name, to) => change({ rulings: { ...rulings, [name]: to } })),
    setup?.(shown, ctx),
    h(".mk-row", button("Deal", deal, { icon: "cards", primary: true }),
      button("Add a seat", () => change({ seats: [...seats, { name: "", who: bot }] }),
        { icon: "plus", whyNot: seats.length >= seating.most && `This game seats at most ${seating.most}.` }),
      button("Back to the game", () => ctx.set({ next: null }))));
}

function pace(ctx, held) {
  const { waiting, serial } = ctx.shown;
  // While another tab has the game, its bots move there.
  const paused = held || ctx.shown.looking || ctx.trait("disabled") || ctx.trait("_notice").following;
  const due = waiting && !paused && ctx.ui.pace && !ctx.ui.next ? `${serial}/${ctx.ui.pace}` : null;
  if (due === ctx.ui.due) return;
  clearTimeout(ctx.ui.timer);
  ctx.ui.due = due;
  if (due) ctx.ui.timer = setTimeout(() => ctx.chore("_tick", { serial }), ctx.ui.pace);
}

function mount(ctx) {
  Object.assign(ctx.ui, { pace: 900, teach: true, taught: [] }, stored("localStorage", "table"));
  return () => clearTimeout(ctx.ui.timer);
}

/**
 * `export default gameTable("mk-mighty", "cards", (shown, table, ctx) => [...])`. The game draws `shown.board`, and
 * places `table.status` (the prompt or cover, with any hint) next to where the player acts.
 * `table.play(option)` makes a move, and `table.buttons(options)` draws some. The bots wait while `hold(shown, ctx)` is true.
 * `setup(shown, ctx)` adds to the next deal's choices. With `placesNewRule`, the game draws `table.newRule` itself.
 */
export function gameTable(className, iconName, draw, { events, hold, setup, placesNewRule } = {}) {
  return widget(`mk-table ${className}`, (shown, ctx) => {
    if (shown.visible) return heading(iconName, shown.title, tool("Back to the game", "_close_review", "undo"));
    const play = (option) => ctx.send("_choose", { option: option.n, serial: shown.serial });
    const buttons = (options) => h(".mk-row.mk-options", options.map((option) =>
      button(option.label, () => play(option), { key: option.label, primary: options.length === 1 || shown.hint?.option === option.n })));
    const hint = shown.hint && shown.options[shown.hint.option] && h(".mk-note.mk-hint", { role: "status" }, icon("bulb"),
      h("span.mk-grow", h("b", `${shown.options[shown.hint.option].label}. `), shown.hint.reason),
      button("Do it", () => play(shown.options[shown.hint.option])), optionChances(shown, ctx));
    const next = { seats: shown.seats.map((who, n) => ({ who, name: shown.names[n] })), rulings: shown.setup.rulings };
    const table = { play, buttons, status: [status(shown, ctx), hint], newRule: newRule(shown, ctx) };
    if (shown.looking) return [h(".mk-stack.mk-board.mk-looking", draw(shown, table, ctx)), fold("What has happened", log(shown), { open: true })];
    return [
      heading(iconName, shown.title,
        undoButton(), button("New game", () => ctx.set({ next }), { icon: "cards" }), saveAndOpen({ open: "Resume" })),
      ctx.ui.next ? nextDeal(shown, ctx, setup) : h(".mk-stack.mk-board", draw(shown, table, ctx)),
      !placesNewRule && table.newRule,
      fold("What has happened", log(shown), { open: true }),
      h(".mk-row.mk-switches",
        field("Bots' pace", choice("Bots' pace", PACES, ctx.ui.pace, (to) => prefer(ctx, { pace: to }))),
        field("Teach new rules", choice("Teach new rules", [{ value: true, label: "On" }, { value: false, label: "Off" }], ctx.ui.teach,
          (teach) => prefer(ctx, { teach, taught: [] })))),
    ];
  }, { mount, drawn: (ctx) => pace(ctx, hold?.(ctx.shown, ctx)), events });
}
