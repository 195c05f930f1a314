// Tells the style sheets about an on-screen keyboard, which on iOS covers the page instead of resizing it. On the root
// element, --visible-height is the height that is left while something covers the page, and data-keyboard is set while
// the user types in very little room.
if (window.visualViewport) {
  /** A smaller loss of height, in pixels, comes from rounding or from a toolbar. */
  const LEAST_COVERED = 40;
  const CRAMPED_HEIGHT = 460;
  /** Milliseconds that a tap may take. */
  const TAP = 400;
  const TEXT_TYPES = ["text", "search", "url", "email", "tel", "number", "password"];
  const viewport = window.visualViewport;
  const root = document.documentElement;

  /** @returns {HTMLElement | null} */
  const focusedField = () => {
    const field = document.activeElement;
    const takesText = field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && TEXT_TYPES.includes(field.type));
    return takesText && !field.readOnly ? field : null;
  };

  /** @returns {void} */
  const fit = () => {
    // A pinch shrinks the visual viewport too. Multiplying by the scale leaves the layout as it was.
    const height = Math.round(viewport.height * viewport.scale);
    const covered = root.clientHeight - height >= LEAST_COVERED;
    const field = focusedField();
    root.style.setProperty("--visible-height", covered ? `${height}px` : "");
    root.toggleAttribute("data-keyboard", field !== null && height < CRAMPED_HEIGHT);
    if (covered && viewport.scale < 1.01) {
      // iOS slides the whole page up to show the field. The app now fits, so only its own page need scroll.
      scrollTo(0, 0);
      field?.scrollIntoView({ block: "nearest" });
    }
  };

  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", () => viewport.pageTop > 0 && fit());
  addEventListener("focusin", () => focusedField() && fit());
  // A field loses the focus in the middle of a tap on a button, which must stay where it is until the tap ends.
  addEventListener("focusout", () => root.hasAttribute("data-keyboard") && setTimeout(fit, TAP));
}
