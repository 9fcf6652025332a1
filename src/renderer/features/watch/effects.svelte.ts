/** The effects that keep playback in step with the document and the clock. */
import { untrack } from 'svelte';
import type { JobName, QuestionOf } from '../../../protocol/jobs';
import type { JobClient } from '../../host/job-client.svelte';
import type { Editor } from '../../session/session.svelte';

/** So that a burst of edits is answered once. */
const REST_MILLISECONDS = 150;
/** After a stall, such as a hidden window, playing goes on and does not leap. */
const LONGEST_TICK_SECONDS = 0.25;

/** While watching: records again after each edit, and plays. */
export function runPlayback(editor: Editor): void {
  const playback = $derived(editor.playback);

  $effect(() => {
    const { recording, map, subject } = playback;
    const question = { source: editor.source, map, propagates: subject !== 'scatter' };
    return askSoon(recording, question);
  });

  $effect(() => {
    const { recording } = playback;
    return () => recording.forget();
  });

  $effect(() => {
    if (!playback.isPlaying || !playback.watched) return;
    let [before, owed] = [performance.now(), 0];
    let request = requestAnimationFrame(function tick() {
      const now = performance.now();
      owed += Math.min(LONGEST_TICK_SECONDS, (now - before) / 1000) * playback.speed;
      before = now;
      if (owed >= 1) playback.advance(Math.floor(owed));
      owed %= 1;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  });
}

/** Asks for the finished map's entropy, but only while it is shown. */
export function updateEntropy(editor: Editor): void {
  $effect(() => {
    const { freedom, showsEntropy, isOpen } = editor.playback;
    const shown = showsEntropy && !isOpen ? editor.preview.shown : undefined;
    if (!shown) return untrack(() => freedom.forget());
    const { source, map, layout } = shown;
    return askSoon(freedom, { source, map, layout });
  });
}

/** At once if nothing is shown yet. Gives a way to call it off. */
function askSoon<Name extends JobName>(
  asking: JobClient<Name>,
  question: QuestionOf<Name>,
): () => void {
  const delay = untrack(() => (asking.latest ? REST_MILLISECONDS : 0));
  const timer = setTimeout(() => asking.ask(question), delay);
  return () => clearTimeout(timer);
}
