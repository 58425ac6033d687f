// The way to the host. Its one function is synchronous, so work that takes time is a ticket, settled later.

const send = globalThis.host.call;
const tickets = new Map();

function ask(operation, ...operands) {
  const answer = JSON.parse(send(JSON.stringify([operation, ...operands])));
  if ('error' in answer) throw new Error(answer.error);
  if (!('ticket' in answer)) return answer.value;
  // Made now, so that its stack names the script's line.
  const failure = new Error();
  return new Promise((resolve, reject) => tickets.set(answer.ticket, {resolve, reject, failure}));
}

globalThis.__settle = () => {
  for (const {ticket, value, error} of ask('settled')) {
    const {resolve, reject, failure} = tickets.get(ticket);
    tickets.delete(ticket);
    if (error === undefined) resolve(value); else reject(Object.assign(failure, {message: error}));
  }
};

const timers = new Set();
globalThis.setTimeout = (work, millis = 0, ...rest) => {
  const timer = {};
  timers.add(timer);
  ask('sleep', Number(millis)).then(() => timers.delete(timer) && work(...rest));
  return timer;
};
globalThis.clearTimeout = timer => timers.delete(timer);
globalThis.structuredClone = value => JSON.parse(JSON.stringify(value));

const asText = value => typeof value === 'string' ? value : JSON.stringify(value, null, 2) ?? String(value);
const print = (...words) => ask('log', words.map(asText).join(' '));
globalThis.console = {log: print, info: print, warn: print, error: print, debug: print};
delete globalThis.Javy;

/** A script is evaluated by itself, so the first frame of that kind is its own line. */
function explain(error, {file, source}) {
  const line = /<input>:(\d+)/.exec(error?.stack ?? '')?.[1];
  return `${file}${line ? `:${Math.min(line, source.split('\n').length)}` : ''}: ${error instanceof Error ? error : asText(error)}`;
}
