import type { Component } from 'svelte';

/** The one prop that every dialog takes. Null means that it was cancelled. */
export interface Closable<Answer> {
  close: (answer: Answer | null) => void;
}

export interface OpenDialog {
  readonly component: Component<object>;
  readonly props: object;
}

type AnswerOf<Props> = Props extends Closable<infer Answer> ? Answer : never;

export class Dialogs {
  stack: readonly OpenDialog[] = $state.raw([]);

  ask<Props extends Closable<never>>(
    component: Component<Props>,
    props: NoInfer<Omit<Props, 'close'>>,
  ): Promise<AnswerOf<Props> | null> {
    return new Promise((resolve) => {
      const close = (answer: AnswerOf<Props> | null): void => {
        this.stack = this.stack.filter((other) => other !== dialog);
        resolve(answer);
      };
      const dialog = { component, props: { ...props, close } } as unknown as OpenDialog;
      this.stack = [...this.stack, dialog];
    });
  }

  /** Closes those that show one of the components. */
  cancel(components: readonly unknown[]): void {
    for (const { component, props } of this.stack) {
      if (components.includes(component)) (props as Closable<never>).close(null);
    }
  }
}
