// A position on the table, the way to answer, and the marking.
import { h } from "../kit/dom.js";
import { button, fold } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { banner, card, cite, steps } from "../kit/pieces.js";
import { dungeon, legend } from "../quest/dungeon.js";

/** `picking` makes the group or map named `among` tappable: { among, picked, right, onpick }. */
export function table(scene, picking = {}) {
  const { among, picked = [], right = [], onpick } = picking;
  const drawn = (group) => group.cards.map((face) => group.key !== among ? card(face) :
    card(face, { selected: picked.includes(face.id), legal: right.includes(face.id), onclick: () => onpick(face.id) }));
  const groups = scene.groups.map((group) => h(".mk-group", { key: group.key, role: "group", "aria-label": group.title, class: group.key === among && "mk-pickable" },
    h("span.mk-label", group.title), group.cards.length > 0 && h(".mk-cards", drawn(group)), group.caption && h("p.mk-quiet", group.caption)));
  const map = scene.map && { ...scene.map, rooms: scene.map.rooms.map((room) => ({ ...room, token: among === "map" && picked.includes(room.name) ? "picked" : room.token })) };
  return [
    map && [dungeon(map, { onroom: (n) => among === "map" && onpick(map.rooms[n].name) }), map.junctions.some(({ type }) => type !== "corridor") && legend()],
    groups.length > 0 && h(".mk-felt.mk-groups", groups),
    scene.story.length > 0 && h("ul.mk-story", { "aria-label": "What has just happened" }, scene.story.map((line) => h("li", line))),
  ];
}

function answering({ form }, picked, onpick, submit) {
  if (form.kind === "number" || form.kind === "fraction") {
    const onsubmit = (event) => (event.preventDefault(), submit(event.target.elements.answer.value));
    return h("form.mk-row", { onsubmit },
      h("input.mk-input.mk-typed", { name: "answer", "aria-label": "Your answer", autocomplete: "off", maxlength: 40, required: true,
        placeholder: form.is_chance ? "Such as 1/4 or 25%" : "A number" }),
      button("Check", null, { type: "submit", icon: "check", primary: true }));
  }
  const names = form.choices.filter(({ value }) => picked.includes(value)).map(({ label }) => label);
  const several = form.kind === "several";
  return [
    !form.among && h(".mk-choices", form.choices.map(({ value, label }) => button(label, () => onpick(value),
      { "aria-pressed": several ? picked.includes(value) : null, icon: several && (picked.includes(value) ? "check" : "plus") }))),
    (several || form.among) && h(".mk-row",
      several && button(picked.length ? "Check" : "None of them", () => submit(picked), { key: "check", icon: "check", primary: picked.length > 0 }),
      h("span.mk-quiet", form.among && names.length ? `Picked: ${names.join(", ")}.` :
        `Tap ${several ? "every" : "the"} ${form.among === "map" ? "room" : form.among ? "card" : "one"} that you mean.`)),
  ];
}

function marked({ marking, teaches, cited }, next) {
  return h(".mk-stack.mk-marking",
    banner(marking.correct ? `Right: ${marking.solution}` : `Not quite. The answer: ${marking.solution}`, marking.correct ? "good" : "bad",
      !marking.correct && [h("p.mk-quiet", `You said: ${marking.given}.`), marking.why.map((step) => h("p", step.text, " ", cite(step.rule)))]),
    h(".mk-row", next),
    marking.steps.length > 0 && fold("The reasoning", steps(marking.steps), { open: true }),
    teaches.map(({ rule }) => h("p.mk-note", icon("book"), h("span", h("b", `${cited[rule].title}. `), cited[rule].text))));
}

/** `next` is what to offer once it is marked. `instead` replaces the table and the way to answer. */
export function question(shown, ctx, next, instead) {
  const { form, marking, serial } = shown;
  const picked = ctx.ui.pickedFor === serial ? ctx.ui.picked : [];
  const submit = (answer) => ctx.send("_answer", { answer, serial });
  const onpick = (value) => {
    if (marking) return;
    const others = form.kind === "several" ? picked.filter((each) => each !== value) : [];
    ctx.set({ pickedFor: serial, picked: picked.includes(value) && form.kind === "several" ? others : [...others, value] });
    if (form.kind === "one") submit(value);
  };
  return h(".mk-stack.mk-question", { key: serial },
    !instead && table(shown.scene, { among: form.among, picked, right: [shown.right ?? []].flat(), onpick }),
    h("p.mk-title", shown.question),
    marking ? marked(shown, next) : instead ?? answering(shown, picked, onpick, submit));
}

/** After an answer the keyboard goes to the way on, and after that to the new question. */
export function followFocus(ctx) {
  const { serial, marking } = ctx.shown;
  const step = `${serial}/${Boolean(marking)}`;
  if (step !== ctx.ui.step && ctx.el.contains(document.activeElement)) {
    ctx.el.querySelector(marking ? ".mk-marking .mk-primary" : ".mk-typed")?.focus({ preventScroll: true });
    if (marking) ctx.reveal(".mk-marking > .mk-row"), ctx.reveal(".mk-marking .mk-banner");
    else if (ctx.el.getBoundingClientRect().top < 0) ctx.el.scrollIntoView({ block: "start" });
  }
  ctx.ui.step = step;
}
