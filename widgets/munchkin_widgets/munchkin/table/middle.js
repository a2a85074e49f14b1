// The middle of the table: the fight, or else the decks, and whatever lies face up.
import { h } from "../../kit/dom.js";
import { signed } from "../../kit/controls.js";
import { cardBack, cite, die } from "../../kit/pieces.js";
import { nameplate } from "../../kit/table.js";
import { context } from "../../kit/widget.js";
import { scoreboard } from "../combat/scoreboard.js";
import { gist, stakes } from "../combat/stakes.js";

const PHASES = [["Kick open the door", ["door", "listened"]], ["Trouble or loot", ["room"]], ["Charity", ["end"]]];

function sum(label, parts) {
  return h("ul.mk-sum", { "aria-label": label }, parts.map(({ amount, label: text, rule }) =>
    h("li", h("b", signed(amount)), h("span", text), cite(rule, { short: true }))));
}

function fight(shown, cards) {
  const { score, stakes: atStake, seats, boss, monsters, for_us: forUs, for_them: forThem, ours, theirs } = shown.board.fight;
  const monster = ({ id, mate, out, strength }, place) => h(".mk-beast", { key: place, class: out && "mk-out" },
    cards.face(id, { class: "mk-arriving", small: monsters.length > 2 }),
    (monsters.length > 1 || out) && h("span.mk-tag", out ? "Gone" : `${mate ? "Mate: " : ""}${strength}`));
  return h(".mk-battle",
    scoreboard(score, gist(atStake, score.tone)),
    h(".mk-corner.mk-ours", h(".mk-row", seats.map((seat) => nameplate(shown, seat))), sum("The munchkins' strength", ours),
      h(".mk-gear", forUs.map((id) => cards.token(id)))),
    h(".mk-corner.mk-between", stakes(atStake, score.tone)),
    h(".mk-corner.mk-theirs", h(".mk-row", boss && cards.face(boss), monsters.map(monster)),
      h(".mk-stack", h(".mk-gear", forThem.map((id) => cards.token(id))), theirs.length > 1 && sum("The monsters' strength", theirs))));
}

function decks(shown, cards) {
  const { board } = shown;
  return [
    board.active != null && !shown.ending && h(".mk-row.mk-phases", nameplate(shown, board.active),
      PHASES.map(([name, phases], n) => h("span", { "aria-current": phases.includes(board.phase) ? "step" : null }, `${n + 1}. ${name}`))),
    h(".mk-decks", board.decks.slice(0, board.bosses ? 3 : 2).map(({ name, icon, colour, count, discards, top }) =>
      h(".mk-deck", cardBack(name, { icon, colour, count }),
        h(".mk-discards", { role: "group", "aria-label": `${name} discarded: ${discards}` }, top && cards.face(top, { small: true }), h("small", `${discards} discarded`))))),
  ];
}

/** The die stays out only for the turn in which it was rolled. */
function lastRoll({ board: { roll, turn }, names }) {
  const { ui } = context();
  if (roll && ui.roll?.number !== roll.number) ui.roll = { number: roll.number, turn };
  return roll && ui.roll.turn === turn &&
    h(".mk-last-roll", die(roll.face, { roll: roll.number + 1, small: true }), h("small", `${names[roll.seat]}'s roll`));
}

/** `elsewhere` are cards on offer that have no other place in sight. */
export function middle(shown, cards, elsewhere) {
  const { board } = shown;
  const row = (label, ids) => ids.length > 0 &&
    h(".mk-laid", { key: label, role: "group", "aria-label": label }, h("span.mk-label", label), h(".mk-cards", ids.map((id) => cards.face(id, { class: "mk-arriving" }))));
  const owner = (id) => board.players.find((player) => player.cards.some((each) => each.id === id))?.seat;
  const whose = (seat) => (seat == null ? "Choose from" : seat === shown.viewer ? "Yours" : `${shown.names[seat]}'s`);
  const offered = [...new Set(elsewhere.map(owner))].map((seat) => row(whose(seat), elsewhere.filter((id) => owner(id) === seat)));
  const laid = [row("Face up", board.face_up), row("To be picked from", board.spoils), row(board.returnable.length ? "In the deal: tap one to put it back" : "In the deal", board.picked), ...offered].filter(Boolean);
  return h(".mk-felt.mk-stack.mk-middle",
    board.fight ? fight(shown, cards) : !laid.length && decks(shown, cards),
    laid.length > 0 && h(".mk-spread", laid),
    lastRoll(shown));
}
