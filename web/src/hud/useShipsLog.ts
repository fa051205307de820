import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { get } from '../api/http';
import { Unreachable } from '../api/problems';
import type { GameState, Happening, LogPage } from '../api/types';

const LINES_AT_A_TIME = 60;
const RETRY_MS = 1500;

/** The latest lines of the ship's log as of that state. Those that this tab lacks are fetched, whatever it missed. */
export function useShipsLog({ run_id, log_lines }: GameState) {
  const fetched = useMemo(() => new Map<number, Happening>(), [run_id]);
  const wanted = useSignal(LINES_AT_A_TIME);
  const attempts = useSignal(0);

  const shown = Math.min(log_lines, wanted.value);
  const numbers = Array.from({ length: shown }, (_, index) => log_lines - shown + index + 1);
  const missing = numbers.find((number) => !fetched.has(number));

  useEffect(() => {
    if (missing === undefined) return undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    get<LogPage>(`/api/runs/${run_id}/log`, { from: String(missing) }).then(
      ({ lines }) => {
        lines.forEach((line, index) => fetched.set(missing + index, line));
        if (lines.length > 0) attempts.value++;
      },
      // A refusal is the whole screen's to explain, and the log is asked for again with its next line.
      (error: unknown) => error instanceof Unreachable && (retry = setTimeout(() => attempts.value++, RETRY_MS)),
    );
    return () => clearTimeout(retry);
  }, [fetched, missing, log_lines, attempts.value]);

  return {
    lines: numbers.flatMap((number) => fetched.get(number) ?? []),
    showEarlier: shown < log_lines ? () => (wanted.value += LINES_AT_A_TIME) : undefined,
  };
}
