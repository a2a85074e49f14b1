// The sandbox's controls. `act(verb, fields)` makes one of the Sandbox's moves.
import { h } from "../kit/dom.js";
import { REPEATS, button, chip, choice, counter, field, fold, grouped, iconButton, menu, signed, textField, tool } from "../kit/controls.js";
import { cite, steps } from "../kit/pieces.js";
import { monsterPicker, seatChoices } from "./pieces.js";

const buttons = (label, ...children) => field(label, h(".mk-row", children));

/** Whole numbers as numbers. Anything else goes to Python as it was typed, to be refused with a reason. */
const typed = (text) => (/^\s*\d+\s*$/.test(text) ? Number(text) : text);
const typedList = (text) => text.split(/[\s,/[\]]+/).filter(Boolean).map(typed);

function changes(label, amounts, onchange) {
  return buttons(label, amounts.map((amount) =>
    button(signed(amount), () => onchange(amount), { "aria-label": `${label} ${signed(amount)}`, class: "mk-nudge", ...REPEATS })));
}

function lasting(ctx) {
  return field("Changes last", choice("Changes last", [{ value: false, label: "For good" }, { value: true, label: "This turn" }],
    Boolean(ctx.ui.forTurn), (forTurn) => ctx.set({ forTurn })));
}

export function inspector(minion, at, ctx, act) {
  const { shown } = ctx;
  const on = (verb, fields) => act(verb, { minion: minion.id, ...fields });
  const for_turn = Boolean(ctx.ui.forTurn);
  const controllers = [...(minion.monster ? [{ value: null, label: "Nobody" }] : []), ...seatChoices(shown.players)];
  const timings = [{ value: "", label: "No" }, { value: "mandatory", label: "Must" }, { value: "optional", label: "May" }, { value: "declined", label: "Won't" }];
  const elsewhere = shown.bases.map((base, to) => to !== at && button(base.name, () => on("move", { to }), { icon: "castle" }));
  const reach = shown.bases[at].reach[minion.id];
  const rally = `+${shown.rally} before scoring`;
  return h(".mk-stack.mk-su-inspector", { role: "group", "aria-label": `Change ${minion.called}` },
    h(".mk-head", h("span.mk-grow", h("b", minion.called), `: ${minion.why}`), iconButton("close", "Close", () => ctx.set({ selected: null }))),
    h(".mk-row.mk-switches",
      field("Controlled by", choice("Controlled by", controllers, minion.controller, (by) => (by === null ? on("release") : on("take_control", { by, for_turn })))),
      changes("Power", [-2, -1, 1, 2], (amount) => on("boost", { amount, for_turn })), lasting(ctx)),
    h(".mk-row.mk-switches",
      buttons("Destroyed by", shown.players.map((player, by) =>
        button(player.name, () => on("destroy", { by }), { icon: "axe", "aria-label": `Destroyed by ${player.name}` }))),
      buttons("Leaves play", button("Discard", () => on("discard")), button("Return to hand", () => on("return_to_hand"))),
      buttons("Move to", shown.bases.length > 1 ? elsewhere : button("Another base", null, { icon: "castle", whyNot: "Add another base first." }))),
    h(".mk-row.mk-switches",
      chip("Abilities cancelled", minion.cancelled, () => on("cancel", { cancelled: !minion.cancelled })),
      chip("Can't be destroyed", minion.protected, () => on("protect", { protected: !minion.protected })),
      field(rally, choice(rally, timings, minion.rally, (ability) => on("give_ability", { ability: ability || null })))),
    reach && fold("Whose cards can reach it, by what they say", steps(reach)));
}

export function guardTools(at, ctx, act) {
  const { shown, ui } = ctx;
  const picking = ui.picking === at;
  const ways = [{ value: "add_monster", label: "Just set it down" }, { value: "play_monster", label: `${shown.players[shown.current].name} plays it` }];
  const way = ui.way ?? "add_monster";
  return [
    h(".mk-row", button("Play from the deck", () => act("play_monster", { base: at }), { icon: "cards" }),
      chip("Choose a monster", picking, () => ctx.set({ picking: picking ? null : at }), { icon: "plus" })),
    picking && h(".mk-choosing", monsterPicker(shown.monster_choices, (monster) => act(way, { monster, base: at })),
      choice("How it arrives", ways, way, (picked) => ctx.set({ way: picked }))),
  ];
}

/** Each optional ability is used unless its chip is off. */
function optional({ minions }, { rally }, act) {
  const chips = minions.filter((minion) => ["optional", "declined"].includes(minion.rally) && !minion.cancelled && minion.controller !== null)
    .map(({ id, called, rally: now }) => chip(called, now === "optional", () => act("give_ability", { minion: id, ability: now === "optional" ? "declined" : "optional" })));
  return chips.length > 0 && buttons(`Who takes their optional +${rally} before scoring`, chips);
}

const needsDie = (base) => base?.minions.filter((minion) => minion.risk).length > 1;

/** Makes a move that scores `base`, with any real die that was typed for it. */
export async function scoring(ctx, act, base, verb, fields) {
  if (!(await act(verb, { ...fields, rolls: typedList((needsDie(base) && ctx.ui.rolls?.[base.name]) || "") }))) return;
  ctx.set({ rolls: {}, selected: null });
  ctx.reveal(".mk-report");
}

function order(base, act) {
  const called = (id) => base.minions.find((minion) => minion.id === id).called;
  return base.order.length > 0 && buttons("Before scoring, in this order (tap one to put it first)",
    base.order.map((minion, n) => button(`${n + 1}. ${called(minion)}`, () => act("go_first", { minion }))));
}

export function baseTools(base, at, ctx, act) {
  const for_turn = Boolean(ctx.ui.forTurn);
  const rolled = needsDie(base);
  return [
    order(base, act),
    optional(base, ctx.shown, act),
    h(".mk-row",
      button(rolled ? "Roll and score" : "Score", () => scoring(ctx, act, base, "score", { base: at }), { icon: rolled ? "die" : "trophy", primary: !base.missing,
        whyNot: base.missing > 0 && `${base.name} needs ${base.missing} more power before it can score.` }),
      rolled && !base.missing && textField("Or enter a real die", ctx.ui.rolls?.[base.name], (text) => ctx.set({ rolls: { ...ctx.ui.rolls, [base.name]: text } }), { size: 16 }),
      h("span.mk-quiet", "Tap a card to control, boost, cancel, move or destroy it.")),
    fold("Change the whole base", h(".mk-row.mk-switches",
      changes("Breakpoint", [-5, -1, 1, 5], (amount) => act("change_breakpoint", { base: at, amount, for_turn })),
      changes("All minions here", [-1, 1], (amount) => act("boost_all", { base: at, amount, for_turn })), lasting(ctx),
      button("Discard the base", () => act("remove_base", { base: at }), { icon: "close" }))),
    fold("The working", steps(base.steps)),
  ];
}

export function newBase(ctx, act) {
  const { shown, ui } = ctx;
  const bases = [{ value: null, label: "A random base" }, { value: "", label: "Type one in" }, ...shown.base_choices];
  const [name, deal] = [ui.base ?? null, ui.deal ?? true];
  const add = (event) => {
    event.preventDefault();
    const own = Object.fromEntries(new FormData(event.target));
    act("add_base", name === ""
      ? { name: own.title, breakpoint: typed(own.breakpoint), vp: typedList(own.vp), monster_number: typed(own.monsters || "0"), deal }
      : { name, deal });
  };
  const entry = (label, attrs) => field(label, h("input.mk-input", { type: "text", "aria-label": label, maxlength: 80, ...attrs }));
  return h("form.mk-panel.mk-row.mk-switches", { onsubmit: add },
    field(shown.bases.length ? "Another base" : "The next base", menu("Base to add", bases, name, (base) => ctx.set({ base }))),
    name === "" && [entry("Name", { name: "title", size: 14 }), entry("Breakpoint", { name: "breakpoint", size: 4, placeholder: "20", required: true }),
      entry("VP", { name: "vp", size: 6, placeholder: "4/2/1", required: true }), entry("Monsters", { name: "monsters", size: 3, placeholder: "0" })],
    chip("Deal its monsters", deal, () => ctx.set({ deal: !deal })),
    h("button.mk-btn", { class: !shown.bases.length && "mk-primary" }, "Add base"));
}

export function playerSettings(ctx, act) {
  const { shown } = ctx;
  const count = (seat, what, label) => {
    // Worked out as it is sent, so that quick taps all count.
    const nudge = (by) => ctx.send("do", () => ({ move: { do: "set_player", seat, [what]: ctx.shown.players[seat][what] + by } }));
    return counter(`${shown.players[seat].name}'s ${label}`, shown.players[seat][what], nudge, (to) => act("set_player", { seat, [what]: to }), { min: 0, caption: label });
  };
  return [
    shown.players.map((player, seat) => h(".mk-row.mk-switches",
      textField(`Name ${seat + 1}`, player.name, (name) => act("set_player", { seat, name }), { maxlength: 30, size: 12 }),
      count(seat, "vp", "VP"), count(seat, "treasures", "treasures"),
      player.hand === null ? button("Count their hand", () => act("set_player", { seat, hand: 5 })) : count(seat, "hand", "cards in hand"))),
    h(".mk-row", button("Add a player", () => act("add_player"), { icon: "plus", ...REPEATS }),
      button(`Remove ${shown.players.at(-1).name}`, () => act("remove_player"), { icon: "minus" })),
  ];
}

export function faq(shown, ctx) {
  const open = (id) => {
    ctx.send("open_question", { id }).then(() => ctx.reveal(".mk-tour"));
    ctx.set({ selected: null });
  };
  return h(".mk-questions", grouped(shown.faq, ({ topic }) => topic).map(([topic, questions]) => h(".mk-stack.mk-topic", { role: "group", "aria-label": topic }, h("span.mk-label", topic),
    questions.map(({ id, question }) =>
      h("button.mk-question", { type: "button", "aria-current": shown.tour?.id === id, onclick: () => open(id) }, question)))));
}

export function tour({ question, answer, rule, step, steps: last, say }, ctx) {
  return [
    h(".mk-title", question), h("p", answer, " ", cite(rule)),
    h(".mk-row",
      button("Back", () => ctx.send("step", { by: -1 }), { icon: "undo", disabled: !step, ...REPEATS }),
      tool("Next step", "step", "play", { primary: true, disabled: step === last, ...REPEATS }),
      h("span.mk-quiet.mk-grow", step ? `Step ${step} of ${last}` : "The position"),
      tool("Close the question", "close_question", "close")),
    h("p.mk-say", { role: "status" }, say),
    h("p.mk-quiet", "Moves that you try here last until the next step. Your own table is kept."),
  ];
}
