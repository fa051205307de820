let visit = new AbortController();

/** Aborts when the player turns to another run or to the title, so that nothing waits on what they have left. */
export const currentVisit = () => visit.signal;

export function endVisit() {
  visit.abort();
  visit = new AbortController();
}

/** Whether work stopped only because nobody wants it any more. */
export const wasGivenUp = (error: unknown) => error instanceof DOMException && error.name === 'AbortError';

/** Rejects as soon as the signal aborts, however long the work takes. */
export function unlessGivenUp<T>(work: Promise<T>, signal: AbortSignal) {
  return new Promise<T>((resolve, reject) => {
    const giveUp = () => reject(signal.reason as DOMException);
    signal.addEventListener('abort', giveUp);
    work.finally(() => signal.removeEventListener('abort', giveUp)).then(resolve, reject);
  });
}
