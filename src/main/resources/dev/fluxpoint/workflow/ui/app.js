// The lists, the other views, and the polling that keeps them live.

const token = new URLSearchParams(location.search).get('token');
const shown = new Map();
let chosenWorker;

async function api(path, method = 'GET', body) {
  const response = await fetch(`/api/${path}`, {method, body: body && JSON.stringify(body),
    headers: {'Authorization': `Bearer ${token}`, 'Content-Type': 'application/json'}});
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function place() {
  const [, kind, id] = location.pathname.split('/');
  return {kind: kind || 'workflow', id: decodeURIComponent(id ?? '') || (kind === 'saved' ? '' : 'latest')};
}

function go(kind, id) {
  chosenWorker = undefined;
  history.pushState(null, '', `/${kind}/${encodeURIComponent(id)}${location.search}`);
  refresh();
}

/** Draws only when what is drawn has changed, and keeps the focus and what was scrolled. */
function show(id, state, draw) {
  const key = JSON.stringify(state);
  if (shown.get(id) === key) return;
  shown.set(id, key);
  const target = document.getElementById(id);
  const scrollers = () => [...target.querySelectorAll('.scroll, pre')];
  const offsets = scrollers().map(node => [node.scrollLeft, node.scrollTop]);
  const focus = document.activeElement.id;
  target.replaceChildren(el('div', null, draw()));
  scrollers().forEach((node, i) => offsets[i] && node.scrollTo(...offsets[i]));
  if (focus) document.getElementById(focus)?.focus({preventScroll: true});
}

function entries(title, kind, items, describe) {
  const here = place();
  return items.length > 0 && [el('h3', null, title), items.map(item => {
    const [name, status, detail] = describe(item);
    return el('button.entry', {id: `${kind}-${item.id}`, current: here.kind === kind && here.id === item.id, onclick: () => go(kind, item.id)},
        el('b', null, name), el('small', null, status && el(`span.state.${tone(status)}`, null, status), status && detail && ' · ', detail));
  })];
}

function goalView(goal) {
  return [
    heading('Hook goal', goal.status, when(goal.activated_at), goal.host, folderName(goal.cwd)),
    el('section.card', null, block('Goal', goal.goal), el('p.soft', null, `Sent back ${goal.continues ?? 0} times in a row.`)),
    list(goal.reviews).toReversed().map(review => el('section.card', null,
        el('div.row', null, el('b', null, review.kind), pill(review.decision), el('span.soft', null, [when(review.at), review.backend, review.model, review.confidence].filter(Boolean).join(' · '))),
        block('Review', review.review), block('Brief', review.amended_prompt), block('Next', review.next_prompt))),
  ];
}

function loopView(loop) {
  return [
    heading(loop.name, loop.status, when(loop.started_at), folderName(loop.cwd)),
    el('section.card', null, el('h2', null, 'Score by round'), el('div.scores', null, loop.rounds.map(round =>
      el(`div.${tone(round.status)}`, null, el('b', null, round.score), el('i', {style: {height: `${2 + 1.4 * round.score}px`}}), el('small', null, `#${round.number}`))))),
    loop.rounds.toReversed().map(round => el('section.card', null,
        el('div.row', null, el('b', null, `Round ${round.number}`), pill(round.status)), block('Producer', round.summary), block('Feedback', round.feedback))),
  ];
}

function editorView(saved, within) {
  const name = el('input', {id: 'name', value: saved.id ?? '', placeholder: 'name', readOnly: Boolean(saved.id), ariaLabel: 'Name'});
  const scope = el('select', {disabled: Boolean(saved.id), ariaLabel: 'Scope'}, ['project', 'user', 'codex'].map(each => el('option', {selected: each === saved.scope}, each)));
  const source = el('textarea', {id: 'source', value: saved.source ?? '', spellcheck: false, ariaLabel: 'Script'});
  const args = el('input', {placeholder: 'args, as JSON', ariaLabel: 'Arguments'});
  const note = el('span.soft', {id: 'note', role: 'status'});
  const address = more => `workflow-definitions/${encodeURIComponent(name.value)}${more}${within}`;
  const save = () => api(address(''), saved.id ? 'PUT' : 'POST', {source: source.value, scope: scope.value}).then(answer => saved = answer);
  const action = (tag, label, work) => el(`button.action${tag}`, {id: label.toLowerCase(), onclick: () => work().then(text => note.textContent = text, error => note.textContent = error.message)}, label);
  return [
    heading(saved.id ?? 'New workflow', null, saved.path),
    el('section.card', null, el('div.row', null, name, scope), source, el('div.row', null,
        action('.main', 'Save', () => save().then(() => 'Saved.')),
        args,
        action('', 'Run', () => save().then(() => api(address('/run'), 'POST', {args: args.value ? JSON.parse(args.value) : null})).then(() => go('workflow', 'latest'))),
        saved.id && action('', 'Delete', async () => confirm(`Delete ${saved.id}?`) ? api(address(''), 'DELETE').then(() => go('saved', '')) : ''),
        note)),
  ];
}

async function drawView({kind, id}, goals, loops, within) {
  const stillHere = () => place().kind === kind && place().id === id;
  if (kind === 'saved') {
    // The editor is drawn once, so that typing is never overwritten.
    if (shown.get('view') === JSON.stringify([kind, id])) return;
    const saved = id ? await api(`workflow-definitions/${encodeURIComponent(id)}${within}`) : {};
    return stillHere() && show('view', [kind, id], () => editorView(saved, within));
  }
  const item = kind === 'workflow' ? await api(`workflows/${encodeURIComponent(id)}`) : (kind === 'goal' ? goals : loops).find(each => each.id === id);
  if (!item) throw new Error('There is nothing by that name.');
  const choose = worker => { chosenWorker = worker; refresh(); };
  const state = [{...item, controller: null}, chosenWorker];
  return stillHere() && show('view', state, () => kind === 'workflow' ? runView(item, chosenWorker, choose) : kind === 'goal' ? goalView(item) : loopView(item));
}

let project = '';

async function refresh() {
  const offline = document.getElementById('offline');
  const here = place();
  // A project's saved workflows are those of the folder of the run that was last looked at.
  project = here.kind === 'workflow' && here.id !== 'latest' ? `?run=${encodeURIComponent(here.id)}` : project;
  try {
    const [{workflows}, {sessions}, {loops}, {definitions}] =
        await Promise.all(['workflows', 'hook-sessions', 'loops', `workflow-definitions${project}`].map(path => api(path)));
    offline.hidden = true;
    show('lists', [workflows, sessions, loops, definitions, here], () => [
      entries('Runs', 'workflow', workflows, run => [run.name ?? run.id, run.status, when(run.started_at)]),
      entries('Loops', 'loop', loops, loop => [loop.name, loop.status, loop.rounds.map(round => round.score).join(' → ')]),
      entries('Hook goals', 'goal', sessions, goal => [goal.goal, goal.status, when(goal.updated_at)]),
      entries('Saved workflows', 'saved', [...definitions, {id: ''}], saved => [saved.id || '+ New workflow', null, saved.scope]),
    ]);
    await drawView(here, sessions, loops, project).catch(error => show('view', error.message, () => el('p.soft', null, error.message)));
  } catch (error) {
    Object.assign(offline, {hidden: false, textContent: `Not live: ${error.message}`});
  }
}

addEventListener('popstate', refresh);
for (;;) {
  await refresh();
  await new Promise(resolve => setTimeout(resolve, 1000));
}
