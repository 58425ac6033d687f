// A workflow run: its figures, its graph, and the chosen worker.

const NODE = {width: 190, height: 52, across: 250, down: 62, top: 24, most: 600};

/** A step stands one column after its dependencies; workers without any stand by phase. */
function layout(workers) {
  const byStep = new Map(workers.flatMap(worker => [[worker.step_id, worker], [worker.id, worker]]));
  const phases = [...new Set(workers.map(worker => worker.phase ?? ''))];
  const linked = workers.some(worker => list(worker.depends_on).length);
  const needs = worker => list(worker.depends_on).flatMap(id => byStep.get(id) ?? []);
  const depths = new Map();
  const depth = worker => {
    if (!depths.has(worker)) {
      depths.set(worker, 0);
      depths.set(worker, linked ? Math.max(-1, ...needs(worker).map(depth)) + 1 : phases.indexOf(worker.phase ?? ''));
    }
    return depths.get(worker);
  };
  const columns = Map.groupBy(workers, depth);
  const places = new Map();
  for (const [column, members] of columns) {
    members.forEach((worker, row) => places.set(worker, {x: column * NODE.across + 2, y: NODE.top + row * NODE.down}));
  }
  return {columns, places, edges: workers.flatMap(worker => needs(worker).map(from => [places.get(from), places.get(worker)]))};
}

function graph(workers, chosen, choose) {
  const {columns, places, edges} = layout(workers);
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.appendChild(document.createElementNS(svg.namespaceURI, 'path')).setAttribute('d', edges.map(([from, to]) => {
    const [x, y, end] = [from.x + NODE.width, from.y + NODE.height / 2, to.y + NODE.height / 2];
    return `M${x} ${y}C${x + 34} ${y} ${to.x - 34} ${end} ${to.x} ${end}`;
  }).join(''));
  const titles = [...columns].map(([column, members]) => el('h3', {style: {left: `${column * NODE.across + 2}px`}},
      [...new Set(members.map(worker => worker.phase).filter(Boolean))].join(', ')));
  const nodes = [...places].map(([worker, {x, y}]) => el(`button.node.${tone(worker.status)}`,
      {id: `worker-${worker.index ?? worker.id}`, current: worker === chosen, onclick: () => choose(worker), style: {left: `${x}px`, top: `${y}px`}},
      el('b', null, nameOf(worker)),
      el('small', null, el('span.state', null, worker.status),
          worker.kind && worker.kind !== 'worker' && ` · ${worker.kind}`,
          worker.ratchet?.verdict === 'fail' && el('span.state.fail', null, ' · weakened'))));
  const reach = (axis, size) => `${Math.max(0, ...[...places.values()].map(place => place[axis])) + size + 4}px`;
  return el('div.scroll', null, el('div.graph', {style: {width: reach('x', NODE.width), height: reach('y', NODE.height)}}, svg, titles, nodes));
}

const nameOf = worker => String(worker.label ?? worker.title ?? worker.id);

function diffView(diff) {
  const kind = line => /^\+(?!\+\+ )/.test(line) ? 'added' : /^-(?!-- )/.test(line) ? 'removed' : line.startsWith('@@') ? 'soft' : '';
  return el('div', null, el('h3', null, 'Diff'), el('pre', null, asText(diff).split('\n', 5000).map(line => el(`span.${kind(line)}`, null, `${line}\n`))));
}

function verdictView(report) {
  const losses = list(report.findings).filter(finding => finding.change !== 'improved');
  return el('div', null, el('h3', null, 'Ratchet'), pill(report.verdict),
      losses.map(finding => el('div.finding', null, el('b', null, finding.rule), ` ${finding.path}:${finding.line} `, el('div.soft', null, finding.message))),
      list(report.errors).map(error => el('div.finding', null, error)));
}

function workerView(worker) {
  const usage = worker.usage ?? {};
  const facts = [worker.model, worker.duration_ms != null && duration(worker.duration_ms),
    usage.input_tokens != null && `${count(usage.input_tokens)} tokens in, ${count(usage.output_tokens)} out`, worker.cached && 'reused'];
  return el('section.card', {id: 'worker'},
      el('div.row', null, el('h2', {style: {margin: 0}}, nameOf(worker)), pill(worker.status), el('span.soft', null, facts.filter(Boolean).join(' · '))),
      block('Error', worker.error, 'fail'),
      el('div.halves', null, block('Prompt', worker.spec?.prompt ?? worker.prompt), block('Output', worker.value ?? worker.result),
          worker.diff && diffView(worker.diff), worker.ratchet && verdictView(worker.ratchet)));
}

function runView(run, chosenId, choose) {
  const all = list(run.workers);
  const workers = all.slice(0, NODE.most);
  const owner = all.find(worker => worker.id === chosenId || list(worker.calls).some(call => call.id === chosenId));
  const chosen = owner ?? workers.find(worker => worker.status === 'running') ?? workers.at(-1);
  const call = list(chosen?.calls).find(each => each.id === chosenId);
  const tally = status => all.filter(worker => worker.status === status).length;
  const spent = (run.budget?.total ? run.budget.spent : run.aggregate_usage?.total_tokens) ?? 0;
  const budget = run.budget?.total ?? run.options?.budget_tokens;
  const events = list(run.events).slice(-200).map(({at, type, ...rest}) =>
    `${new Date(at).toLocaleTimeString()}  ${type}  ${rest.message ?? rest.label ?? rest.step_id ?? rest.id ?? ''}`);
  return [
    heading(run.name ?? run.id, run.status, when(run.started_at), run.duration_ms != null && duration(run.duration_ms), folderName(run.cwd)),
    el('div.tiles', null,
        tile('Completed', `${tally('completed')} of ${all.length}`, bar(tally('completed'), all.length || 1, 'completed')),
        tile('Running · failed', `${tally('running')} · ${tally('failed')}`),
        tile(budget ? 'Tokens, of the budget' : 'Tokens, with no budget', budget ? `${count(spent)} of ${count(budget)}` : count(spent),
            budget && bar(spent, budget, spent >= budget ? 'failed' : 'running'))),
    el('section.card', null, graph(workers, chosen, worker => choose(worker.id)),
        all.length > workers.length && el('small', null, `The first ${NODE.most} of ${count(all.length)} are drawn.`)),
    list(chosen?.calls).length > 0 && el('section.card.row', null, el('b', null, `Workers of ${nameOf(chosen)}`), chosen.calls.slice(0, NODE.most).map(each =>
      el(`button.action.state.${tone(each.status)}`, {id: `call-${each.id}`, current: each === call, onclick: () => choose(each.id)}, nameOf(each)))),
    chosen && workerView(call ?? chosen),
    el('section.card', null, el('h2', null, 'Run'), block('Error', run.error, 'fail'), block('Task', run.task), block('Result', run.result), block('Events', events.join('\n'))),
  ];
}
