// @ts-check
// Which taps reach a widget's controls. A control that may be tapped in a quick run, such as +, has `data-repeats`.
// One that removes something has `data-removes`: until that is drawn, a tap on the rest would name the wrong place.

const DOUBLE_TAP = 400;
const FINGER = 44;

/**
 * Covers the spot that was tapped, as the second half of a double tap would land on whatever is drawn there next.
 * @param {MouseEvent} event
 * @param {Element} parent
 */
function shield({ clientX, clientY }, parent) {
  const patch = parent.appendChild(document.createElement("div"));
  patch.style.cssText = `position: fixed; z-index: 2147483647; left: ${clientX - FINGER / 2}px;
    top: ${clientY - FINGER / 2}px; width: ${FINGER}px; height: ${FINGER}px; touch-action: manipulation`;
  patch.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.
  return patch;
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * @param {HTMLElement} host
 * @param {object} widget
 * @param {(control: Element) => boolean} widget.refuses
 * @param {() => Promise<unknown>} widget.settled
 * @param {(removing: boolean) => void} widget.removing
 */
export function guardTaps(host, { refuses, settled, removing }) {
  /** @type {WeakSet<Element>} Controls whose last tap has not been answered. */
  const unanswered = new WeakSet();
  /** @param {Event} event */
  const controlOf = (event) =>
    /** @type {HTMLElement[]} */ (event.composedPath()).find(
      (each) => each.tagName === "BUTTON" || (each.onclick && each.tagName !== "DIALOG"),
    );

  /** @param {MouseEvent} event */
  function before(event) {
    const control = controlOf(event);
    if (!control || !host.contains(control)) return;
    // On an iPhone a button takes no focus, so what was typed would not be sent before the tap.
    /** @type {HTMLElement | null} */
    const typing = host.querySelector("input:focus, textarea:focus");
    if (typing?.onchange && !event.composedPath().includes(typing)) typing.blur();
    if (refuses(control) || unanswered.has(control)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      host.addEventListener("click", () => after(event, control), { once: true });
    }
  }

  /** @param {MouseEvent} event @param {Element} control */
  async function after(event, control) {
    const [repeats, tooSoon] = [control.hasAttribute("data-repeats"), pause(DOUBLE_TAP)];
    if (!repeats) unanswered.add(control);
    const answered = settled().then(() => unanswered.delete(control));
    if (control.hasAttribute("data-removes")) {
      removing(true);
      answered.then(() => removing(false));
    }
    if (!event.detail) return; // It was a key.
    if (repeats) {
      await answered;
      const root = /** @type {Document} */ (host.getRootNode());
      if (control.contains(root.elementFromPoint(event.clientX, event.clientY))) return;
    }
    const patch = shield(event, host.querySelector("dialog[open]") ?? document.body);
    await Promise.all([tooSoon, Promise.race([answered, pause(5 * DOUBLE_TAP)])]);
    patch.remove();
  }

  host.addEventListener("click", before, { capture: true });
}
