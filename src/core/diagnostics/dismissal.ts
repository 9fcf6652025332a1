/** Matches the findings of `checkTileset` with the file's dismissals. */
import type { Dismissal } from '../document/model';
import { dismissalKey } from '../edits/dismissals';
import { groupBy } from '../collections';
import { counted } from '../words';
import { FILE_KINDS } from './diagnostic';
import type { Diagnostic } from './diagnostic';

export interface Triage {
  /** With a note on the idle dismissals, if there are any. */
  readonly open: readonly Diagnostic[];
  readonly dismissed: readonly Diagnostic[];
  /** Those whose finding is gone. */
  readonly idle: readonly Dismissal[];
}

/** The entry that would dismiss a finding. An error has none, so that `check` always fails on it. */
export function dismissalOf({
  kind,
  severity,
  places,
  identity,
}: Diagnostic): Dismissal | undefined {
  if (severity === 'error' || kind === 'idle-dismissal') return undefined;
  const idsOf = (sort: 'tile' | 'socket'): string[] => [
    ...new Set(places.flatMap((it) => (it.kind === sort ? it.id : []))),
  ];
  const map = places.find((it) => it.kind === 'map');
  const { tiles = idsOf('tile'), others = [], sockets = idsOf('socket'), detail } = identity ?? {};
  return {
    kind,
    severity,
    ...(map && { map: map.id }),
    ...(map?.layerId !== undefined && { layer: map.layerId }),
    ...(tiles.length > 0 && { tiles }),
    ...(others.length > 0 && { others }),
    ...(sockets.length > 0 && { sockets }),
    ...(detail !== undefined && { detail }),
  };
}

/** Each dismissal holds for one finding, so a second that is just like it is still shown. */
export function triage(
  findings: readonly Diagnostic[],
  dismissals: readonly Dismissal[] = [],
): Triage {
  const unused = groupBy(dismissals, dismissalKey);
  const [open, dismissed]: Diagnostic[][] = [[], []];
  for (const finding of findings) {
    const dismissal = unused.size > 0 && dismissalOf(finding);
    (dismissal && unused.get(dismissalKey(dismissal))?.pop() ? dismissed : open).push(finding);
  }
  const idle = [...unused.values()].flat();
  return { open: idle.length > 0 ? [...open, noteOn(idle)] : open, dismissed, idle };
}

/** For findings that lack those of the file's text, whose dismissals must not be taken for idle. */
export function triageWithoutText(
  findings: readonly Diagnostic[],
  dismissals: readonly Dismissal[] = [],
): Triage {
  const isOfText = ({ kind }: Dismissal): boolean => FILE_KINDS.some((it) => it === kind);
  return triage(
    findings,
    dismissals.filter((it) => !isOfText(it)),
  );
}

function noteOn(idle: readonly Dismissal[]): Diagnostic {
  return {
    kind: 'idle-dismissal',
    severity: 'note',
    message: `${counted(idle.length, 'dismissed finding is', 'dismissed findings are')} gone, but still listed in the file.`,
    advice: 'The editor drops such entries at the next edit.',
    places: [{ kind: 'file', path: ['dismissed'] }],
    fixes: [{ kind: 'drop-dismissals', dismissals: idle }],
  };
}
