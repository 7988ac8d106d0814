/** Tells what the reader is in the middle of, which drawing the page again would undo. */
export class ReaderWatch {
  private isPressing = false;

  constructor() {
    addEventListener('pointerdown', () => this.press(true), true);
    // The click comes after the button is let go. A list or a menu that opens takes that event for itself.
    for (const name of ['pointerup', 'pointercancel', 'contextmenu', 'blur']) {
      addEventListener(
        name,
        ({ target }) => (name !== 'blur' || target === window) && setTimeout(() => this.press(false)),
        true,
      );
    }
    addEventListener('pointermove', ({ buttons }) => buttons === 0 && this.press(false), true);
  }

  get hasSelection(): boolean {
    return getSelection()?.isCollapsed === false;
  }

  get isBusy(): boolean {
    const hasOpenList = CSS.supports('selector(:open)') && document.querySelector('select:open') !== null;
    return this.isPressing || hasOpenList || this.hasSelection;
  }

  private press(isPressing: boolean): void {
    this.isPressing = isPressing;
  }
}
