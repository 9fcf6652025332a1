export interface GuardedWindow {
  hasUnsavedWork(): boolean;
  /** Has the page ask about its work. A hung page never answers. */
  askPage(): Promise<boolean>;
  askToForce(): Promise<boolean>;
  destroy(): void;
}

/** Answers requests to close a window, so that work is not lost and a hung page can be closed. */
export class CloseGuard {
  private isPageAsked = false;
  private openDialogs = 0;

  constructor(private readonly window: GuardedWindow) {}

  /** Whether a close must wait for `request`. */
  objects(): boolean {
    return this.openDialogs > 0 || this.window.hasUnsavedWork();
  }

  async request(): Promise<void> {
    if (this.openDialogs === 0 && (await this.mayClose())) this.window.destroy();
  }

  /** While a dialog is open the wait is for the user, and not for a hung page. */
  async during<Answer>(dialog: Promise<Answer>): Promise<Answer> {
    this.openDialogs++;
    return dialog.finally(() => this.openDialogs--);
  }

  private async mayClose(): Promise<boolean> {
    const { window } = this;
    // Electron's `unresponsive` event needs input to the page, which a close request is not.
    if (this.isPageAsked) return this.during(window.askToForce());
    this.isPageAsked = true;
    return (
      window
        .askPage()
        // A page that has crashed meanwhile has its own question.
        .catch(() => window.hasUnsavedWork() && this.during(window.askToForce()))
        .finally(() => (this.isPageAsked = false))
    );
  }
}
