<script lang="ts">
  import { clamp } from '../../core/numbers';
  import { useSession } from '../session/session.svelte';
  import TextField from './TextField.svelte';

  const MOST_DIGITS = 11;

  interface Props {
    label: string;
    value?: number;
    min: number;
    max: number;
    fractions?: boolean;
    /** How many digits wide. With `fractions`, it widens for a longer number. */
    digits: number;
    disabled?: boolean;
    placeholder?: string;
    borrowsFocus?: boolean;
    onfocusout?: () => void;
    oncommit: (value: number) => void;
    /** With this, the field may be left empty. */
    onclear?: () => void;
  }

  const {
    label,
    value,
    min,
    max,
    fractions = false,
    digits,
    oncommit,
    onclear,
    ...field
  }: Props = $props();
  const session = useSession();
  const shown = $derived(String(value ?? ''));
  const width = $derived(fractions ? clamp(shown.length, digits, MOST_DIGITS) : digits);

  function commit(text: string): void {
    if (text === '' && onclear) return onclear();
    const typed = text === '' ? NaN : Number(text);
    const demand = unmetDemand(typed);
    if (demand) session.notices.show('error', `${label} must be ${demand}, not “${text}”.`, 'edit');
    else oncommit(typed);
  }

  function unmetDemand(typed: number): string | undefined {
    if (typed < min) return `at least ${inWords(min)}`;
    if (typed > max) return `at most ${inWords(max)}`;
    if (fractions) return Number.isNaN(typed) ? 'a number' : undefined;
    return Number.isInteger(typed) ? undefined : 'a whole number';
  }

  function inWords(limit: number): string {
    const notation = Math.abs(limit) < 1e6 ? 'standard' : 'compact';
    return limit.toLocaleString('en', { notation, compactDisplay: 'long' });
  }

  function step(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const stepped = Number(((value ?? min) + (event.key === 'ArrowUp' ? 1 : -1)).toPrecision(15));
    oncommit(clamp(stepped, min, max));
  }
</script>

<span role="presentation" style:width="calc({width}ch + 18px)" onkeydown={step}>
  <TextField
    aria-label={label}
    inputmode={fractions ? 'decimal' : 'numeric'}
    value={shown}
    title={shown.length > width ? shown : undefined}
    placeholder={onclear && 'any'}
    {...field}
    oncommit={commit}
  />
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
