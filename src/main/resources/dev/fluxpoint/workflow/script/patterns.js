// What a script has in scope.

const given = ask('given');
const valueOf = entry => entry.status === 'completed' ? entry.value ?? null : null;
const entryOfValue = new WeakMap();

function expectList(list, name) {
  if (!Array.isArray(list)) throw new TypeError(`${name} takes an array`);
  return list;
}

/** The scope of one script; `workers` collects what it launches. */
function scopeOf({script, args, workers, depth}) {
  const kept = entry => {
    workers.push(entry);
    if (entry.value instanceof Object) entryOfValue.set(entry.value, entry);
    return entry;
  };
  const orNull = async work => {
    try {
      return await work() ?? null;
    } catch (error) {
      ask('warn', explain(error, script));
      return null;
    }
  };

  const spawnWorker = async (prompt, options) => kept(await ask('worker', prompt instanceof Object ? prompt : {...options, prompt}));
  const agent = async (prompt, options) => valueOf(await spawnWorker(prompt, options));
  agent.create = defaults => ({
    run: (prompt, options) => agent(prompt, {...defaults, ...options}),
    spawn: (prompt, options) => spawnWorker(prompt, {...defaults, ...options}),
  });

  const parallel = async works => Promise.all(expectList(works, 'parallel').map(work => orNull(() => typeof work === 'function' ? work() : work)));

  const pipeline = async (items, ...stages) => Promise.all(expectList(items, 'pipeline').map((item, index) => orNull(async () => {
    let previous = item;
    for (const stage of stages) previous = await stage(previous, item, index, context);
    return previous;
  })));

  const fanout = async (taskOrWorkers, options) => (await ask('fanout', taskOrWorkers, options ?? {})).map(kept).map(valueOf);

  const dag = async steps => Object.fromEntries(Object.entries(await ask('dag', steps)).map(([id, entry]) => [id, valueOf(kept(entry))]));

  async function loopUntilDry(makePrompt, {maxRounds = 10, dryRounds = 2, dedupeFindings = false, seen: seed = [], isDry, extractItems, dedupeKey, ...options} = {}) {
    const keyOf = item => dedupeKey ? String(dedupeKey(item)) : ask('key', item);
    const seen = new Set([...seed].map(item => typeof item === 'string' ? ask('key', item) : keyOf(item)));
    const state = {seen, seenList: [...seen], collected: [], consecutiveDry: 0, lastValue: null, lastFresh: [], lastDuplicates: []};
    let [round, answered] = [0, 0];
    for (; round < maxRounds && state.consecutiveDry < dryRounds && !ask('exhausted'); round++) {
      const value = await agent(await makePrompt(round, context, state), {...options, label: `${options.label ?? 'round'} ${round + 1}`});
      const items = value === null ? [] : extractItems ? extractItems(value) ?? [] : ask('findings', value);
      Object.assign(state, {lastValue: value, lastFresh: [], lastDuplicates: []});
      for (const item of items) {
        const key = keyOf(item);
        (seen.has(key) ? state.lastDuplicates : state.lastFresh).push(item);
        seen.add(key);
      }
      state.seenList = [...seen];
      const dry = value === null || (isDry ? await isDry(value, state) : (dedupeFindings ? state.lastFresh : items).length === 0);
      state.consecutiveDry = dry ? state.consecutiveDry + 1 : 0;
      if (!dry) state.collected.push(value);
      if (value !== null) answered++;
    }
    if (round > 0 && answered === 0) ask('warn', `${script.file}: every worker of a loopUntilDry failed, so it did not run dry.`);
    return state.collected;
  }

  async function adversarialVerify(findings, {skeptics = 3, lenses = [], context: background = '', describe = asText, ...options} = {}) {
    const survives = await Promise.all(expectList(findings, 'adversarialVerify').map(async (finding, index) => {
      const votes = (await Promise.all(Array.from({length: skeptics}, (_, n) => agent(
          ask('challenge', asText(describe(finding)), lenses[n % lenses.length] ?? '', asText(background)),
          {...options, schema: given.verdictSchema, label: `${options.label ?? 'skeptic'} ${index + 1}.${n + 1}`})))).filter(vote => typeof vote?.refuted === 'boolean');
      return votes.length > 0 && 2 * votes.filter(vote => vote.refuted).length <= votes.length;
    }));
    return findings.filter((_, index) => survives[index]);
  }

  /** A worker that has no verdict was not checked, which is no pass. */
  function ratchet(...worker) {
    if (worker.length === 0) return ask('ratchet');
    const [which] = worker;
    const entry = typeof which === 'string' ? workers.findLast(each => [each.id, each.label, each.diff].includes(which)) : entryOfValue.get(which) ?? which;
    return entry?.ratchet ?? {verdict: 'error', findings: [], errors: ['This worker has no verdict. Give it isolation: "worktree".']};
  }

  async function workflow(which, innerArgs) {
    if (depth >= 8) throw new Error('workflow() is nested more than 8 deep');
    const record = await perform(ask('load', which), innerArgs, depth + 1);
    workers.push(...record.workers);
    if (record.error) ask('warn', record.error);
    return record;
  }

  const phase = title => { ask('phase', String(title)); };
  const log = (message, data) => { ask('log', asText(message), data); };
  const budget = {total: given.budget, spent: () => ask('spent'), remaining: () => given.budget === null ? Infinity : Math.max(0, given.budget - ask('spent'))};
  const orchestrator = {agent, spawnWorker, parallel, pipeline, fanout, dag, loopUntilDry, adversarialVerify, ratchet, workflow, phase, log, budget};
  const context = {args, cwd: given.cwd, workflow, phase, log, budget};
  return {...orchestrator, orchestrator, args, context, ctx: context, WORKER_SCHEMA: given.workerSchema, VERDICT_SCHEMA: given.verdictSchema};
}
