import { h } from "../kit/dom.js";
import { button, fold } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { heading, stat } from "../kit/pieces.js";
import { widget } from "../kit/widget.js";
import { progressButtons } from "./progress.js";
import { followFocus, question } from "./question.js";
import { difficultyChoice, topicPills } from "./topics.js";

const score = ({ right, wrong, owed }) => right + wrong > 0 && h("small", ` ${right}/${right + wrong}`, owed > 0 && icon("undo"));

export default widget("mk-drill", (shown, ctx) => {
  const topics = shown.topics.filter(({ on }) => on).map(({ name }) => name);
  const choose = (changes) => ctx.send("choose", { topics, difficulty: shown.difficulty, ...changes });
  return [
    heading("die", shown.asking, progressButtons(ctx)),
    h(".mk-head", difficultyChoice(shown, (difficulty) => choose({ difficulty })), stat("fire", shown.streak, "in a row")),
    question(shown, ctx, button("Next question", () => ctx.send("next"), { icon: "play", primary: true })),
    fold("Topics, and how you are doing", [
      topicPills(shown.topics, (picked) => choose({ topics: picked }), score),
      h("p.mk-quiet", icon("undo"), " marks a topic that you missed lately. It comes up more often until you get it right again."),
    ], { open: true }),
  ];
}, { drawn: followFocus });
