import { messageOf } from '../../core/errors';

/** A notice with a topic is cleared by the next action on that topic. */
export type Topic = 'edit' | 'file' | 'journal' | 'models' | 'model faults' | `sheet ${string}`;

export interface Notice {
  readonly kind: 'done' | 'warning' | 'error';
  readonly text: string;
  readonly topic?: Topic;
}

const MILLISECONDS_SHOWN = 4000;
const MOST_SHOWN = 4;

export class Notices {
  list: readonly Notice[] = $state.raw([]);

  /** Success notices time out. Warnings and errors stay until they are dismissed or out of date. */
  show(kind: Notice['kind'], text: string, topic?: Topic): void {
    if (topic) this.clear(topic);
    const notice = { kind, text, topic };
    const others = this.list.filter((other) => other.text !== text && other.kind !== 'done');
    this.list = [...others, notice].slice(-MOST_SHOWN);
    if (kind === 'done') setTimeout(() => this.dismiss(notice), MILLISECONDS_SHOWN);
  }

  dismiss(notice: Notice): void {
    this.list = this.list.filter((other) => other !== notice);
  }

  clear(topic: Topic): void {
    this.list = this.list.filter((notice) => notice.topic !== topic);
  }

  /** Runs `work`, and shows what went wrong if it throws or rejects. */
  attempt(work: () => unknown, topic: Topic): void {
    const report = (error: unknown): void => this.show('error', messageOf(error), topic);
    try {
      Promise.resolve(work()).catch(report);
    } catch (error) {
      report(error);
    }
  }
}
