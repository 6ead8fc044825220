// Teaches Comlink the two things of ours that cannot be copied between threads: errors and signals. Both ends import this.
import { type TransferHandler, transferHandlers } from 'comlink';
import { InputError, type Problem } from '../../../scenario/read/problem.ts';
import { problemsOf } from '../problems.ts';

const thrown = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>;

transferHandlers.set('throw', {
  canHandle: thrown.canHandle,
  serialize: ({ value }: { value: unknown }) => [problemsOf(value), []],
  deserialize(problems: Problem[]) {
    throw new InputError(problems);
  },
});

transferHandlers.set('signal', {
  canHandle: (value) => value instanceof AbortSignal,
  serialize(signal: AbortSignal) {
    const { port1, port2 } = new MessageChannel();
    signal.addEventListener('abort', () => port1.postMessage('abort'));
    return [port2, [port2]];
  },
  deserialize(port: MessagePort) {
    const stopping = new AbortController();
    port.onmessage = () => {
      stopping.abort();
      port.close();
    };
    return stopping.signal;
  },
});
