// Turns a script's text into a function, keeping every line where it was.

const MODULE_SYNTAX = new RegExp([
  /\bexport\s+const\s+meta\s*=/,
  /\bexport\s+default\s+/,
  /\bexport\s*\{[^}]*\}/,
  /\bexport\s+(?=(?:const|let|var|async|function|class)\b)/,
  /\bimport\s[^;'"`]*?from\s*['"][^'"]*(?:ultracode|fluxpoint)[^'"]*['"]/,
].map(pattern => pattern.source).join('|'), 'g');

const evaluate = (body, names) => (0, eval)(`({${names}}) => async () => {'use strict';${body}\n}`);

function withoutModuleSyntax(source) {
  const replacement = text => {
    const breaks = text.replace(/[^\n]/g, '');
    return /^export\s+const\s+meta/.test(text) ? `const meta = __script.meta =${breaks}` : /^export\s+default/.test(text) ? `${breaks}return ` : breaks;
  };
  // A match is inside a string or a comment if the script still parses with a stray @ before it.
  const isText = position => {
    try {
      return Boolean(evaluate(source.replace(MODULE_SYNTAX, (text, at) => (at === position ? '@' : '') + replacement(text)), []));
    } catch {
      return false;
    }
  };
  return source.replace(MODULE_SYNTAX, (text, at) => isText(at) ? text : replacement(text));
}

function compile(script, names) {
  const source = script.source.replace(/^#!/, '//');
  const exportsRun = /\bexport\s+(?:(?:async\s+)?function\s+|const\s+|\{[^}]*?)run\b/.test(source);
  const callsRun = /^(?:await\s+|(?:const|let)\s+\w+\s*=\s*(?:await\s+)?)?run\s*\(/m.test(source);
  return evaluate(withoutModuleSyntax(source) + (exportsRun && !callsRun ? '\n;return typeof run === "function" ? run : undefined' : ''), names);
}

/** Runs a script, and gives its record. A script whose result is a function means that to be called. */
async function perform(script, args, depth) {
  const record = {id: given.id, kind: 'script', name: script.name, status: 'completed', workers: []};
  const scope = scopeOf({script, args, workers: record.workers, depth});
  scope.__script = {set meta(meta) { record.meta = meta; if (depth === 0) ask('note', 'meta', meta); }};
  try {
    const result = await compile(script, Object.keys(scope))(scope)();
    record.result = structuredClone([typeof result === 'function' ? await result({...scope.orchestrator, ...scope.context}) : result])[0];
  } catch (error) {
    Object.assign(record, {status: 'failed', error: explain(error, script)});
  }
  return record;
}

if (given.parseOnly) {
  try {
    compile(given.script, []);
    ask('done', {});
  } catch (error) {
    ask('done', {error: explain(error, given.script)});
  }
} else {
  perform(given.script, given.args ?? undefined, 0).then(({result, error}) => ask('done', {result, error}));
}
