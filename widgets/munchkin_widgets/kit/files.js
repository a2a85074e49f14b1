// Sending a user's file to Python, where `uploaded(name, content)` gives its bytes.
import { h } from "./dom.js";
import { button } from "./controls.js";
import { context } from "./widget.js";

const uploadLimit = () => Number(document.querySelector('meta[name="munchkin-upload"]')?.content ?? 6e6);

/** A file that is too large is sent without its content, so that Python words the refusal. */
export function sendFile(ctx, action, file, args = {}) {
  if (file.size > uploadLimit()) return ctx.send(action, { ...args, name: file.name, content: null });
  const reader = new FileReader();
  reader.onload = () => ctx.send(action, { ...args, name: file.name, content: reader.result.split("base64,")[1] ?? "" });
  reader.readAsDataURL(file);
}

export function openButton(label, action, accept, options = {}) {
  const ctx = context();
  const onchange = ({ target }) => {
    if (target.files[0]) sendFile(ctx, action, target.files[0]);
    target.value = "";
  };
  return h("span.mk-open",
    button(label, (event) => event.currentTarget.nextSibling.click(), { icon: "open", ...options }),
    h("input", { type: "file", accept, hidden: true, onchange }));
}
