// A user's files, to and from files.py.
import { h } from "./dom.js";
import { button } from "./controls.js";
import { context } from "./widget.js";

const PART = 250_000;

const base64 = (blob) => new Promise((done, failed) => {
  const reader = Object.assign(new FileReader(), { onload: () => done(reader.result.split("base64,")[1] ?? ""), onerror: failed });
  reader.readAsDataURL(blob);
});

/** A file that is too large is sent without its content, so that Python words the refusal. */
export async function sendFile(ctx, action, file, args = {}) {
  if (file.size > ctx.trait("_upload_limit")) return ctx.send(action, { ...args, name: file.name, content: null });
  const parts = Array.from({ length: Math.ceil(file.size / PART) }, (_, n) => file.slice(n * PART, (n + 1) * PART));
  const contents = await Promise.all(parts.map(base64)).catch(() => void ctx.dialog(file.name, h("p", "This can't be read. Choose a file, not a folder.")));
  contents?.slice(0, -1).forEach((content, n) => ctx.chore("_upload_part", { content, first: n === 0 }));
  return contents && ctx.send(action, { ...args, name: file.name, content: contents.at(-1) ?? "" });
}

/** A button that asks for a file, and hands it to `onfile`. */
export function fileButton(label, onfile, { accept, ...options } = {}) {
  const onchange = ({ target }) => {
    if (target.files[0]) onfile(target.files[0]);
    target.value = "";
  };
  return h("span.mk-open",
    button(label, (event) => event.currentTarget.nextSibling.click(), { icon: "open", ...options }),
    h("input", { type: "file", accept, hidden: true, onchange }));
}

export function saveAndOpen({ save = "Save", open = "Open", accept = ".json" } = {}) {
  const ctx = context();
  return [button(save, () => ctx.send("_save_file"), { icon: "download" }), fileButton(open, (file) => sendFile(ctx, "_open_file", file), { accept })];
}
