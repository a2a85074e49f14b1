import { h } from "../kit/dom.js";
import { fold, tool } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { heading, stat } from "../kit/pieces.js";
import { widget } from "../kit/widget.js";
import { progressButtons } from "./progress.js";
import { followFocus, question } from "./question.js";
import { difficultyChoice, topicPills } from "./topics.js";

const score = ({ right, wrong, owed } = {}) => right + wrong > 0 && h("small", ` ${right}/${right + wrong}`, owed > 0 && icon("undo"));

export default widget("mk-drill", (shown, ctx) => [
  heading("die", shown.asking, progressButtons(ctx)),
  h(".mk-head", difficultyChoice(ctx), stat("fire", shown.streak, "in a row")),
  question(shown, ctx, tool("Next question", "next", "play", { primary: true })),
  fold("Topics, and how you are doing", [
    topicPills(ctx, (name) => score(shown.tallies[name])),
    h("p.mk-quiet", icon("undo"), " marks a topic that you missed lately. It comes up more often until you get it right again."),
  ], { open: true }),
], { drawn: followFocus });
