import type { RuleSource } from '../../core/document/model';
import { Rules } from '../../core/rules/rules';
import type { PreviewResult } from './live-preview.svelte';
import type { Editor } from './session.svelte';

const earlier = new WeakMap<RuleSource, Rules>();

/** The rules that a map was made from, which the document may have left behind. */
export function rulesOf(editor: Editor, { source }: PreviewResult): Rules {
  if (source === editor.source) earlier.set(source, editor.rules);
  else if (!earlier.has(source)) earlier.set(source, new Rules(source));
  return earlier.get(source)!;
}
