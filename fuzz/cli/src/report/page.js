// The page works without this. It adds the copy buttons, and arrow keys that need no click first.
for (const button of document.querySelectorAll("button")) {
  button.hidden = !navigator.clipboard;
  const label = button.textContent;
  button.onclick = async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = button.dataset.done;
    setTimeout(() => (button.textContent = label), 1500);
  };
}
// After a click, the up and down keys should scroll the page and not turn the radio buttons.
addEventListener("pointerup", () => setTimeout(() => document.activeElement.closest(".steps") && document.activeElement.blur()));
const shareInView = (steps) => {
  const { top, bottom, height } = steps.getBoundingClientRect();
  return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
};
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey) return;
  // Of the boards that are most in view: the one that was used last, or else the first.
  const inView = [...document.querySelectorAll(".steps")].filter((steps) => shareInView(steps) > 0);
  const most = inView.filter((steps) => inView.every((other) => shareInView(other) <= shareInView(steps) + 0.01));
  const focused = document.activeElement.closest(".steps");
  const steps = focused ?? most.find((steps) => steps.contains(lastUsed)) ?? most[0];
  if (!steps) return;
  const inputs = [...steps.querySelectorAll("input")];
  const next = inputs[inputs.findIndex((input) => input.checked) + step];
  if (next) next.checked = true;
  if (focused) next?.focus();
  event.preventDefault();
});
let lastUsed = null;
addEventListener("focusin", ({ target }) => {
  lastUsed = target;
  // The radio buttons themselves are always in view, so Tab would not bring their board.
  const isFromAnother = target.matches(".steps > :focus-visible") && shareInView(target.parentElement) <= 0;
  if (isFromAnother) target.parentElement.scrollIntoView();
});
