// Drives the dashboard in headless Chromium during a live run.
// node dashboard.mjs FOLDER_WITH_PLAYWRIGHT CHROMIUM SCREENSHOTS FLUXPOINT...
import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import {createRequire} from 'node:module';
import os from 'node:os';
import path from 'node:path';

const [modules, executablePath, screenshots, program, ...leading] = process.argv.slice(2);
const {chromium} = createRequire(path.join(modules, 'index.js'))('playwright-core');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'shop-'));
const cwd = path.join(folder, 'shop');
const env = {PATH: process.env.PATH, HOME: folder, LOOP_CLAUDE_BIN: '/absent', CODEX_CLI_PATH: path.join(folder, 'codex')};
const MARKUP = '<img src=x onerror="document.title=1">';

function write(file, text, mode) {
  fs.mkdirSync(path.dirname(file), {recursive: true});
  fs.writeFileSync(file, text, {mode});
}

const fluxpoint = (words, input) => execFileSync(program, [...leading, ...words], {cwd, env: {...env, LOOP_BACKEND: 'codex'}, input, stdio: 'pipe'});

write(path.join(cwd, 'src/test/java/CartTest.java'), 'import org.junit.jupiter.api.*;\n\nclass CartTest {\n    @Test\n    void total() {\n        Assertions.assertEquals(270, Cart.total());\n    }\n}\n');
execFileSync('sh', ['-c', 'git init -q && git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm Start'], {cwd, env});
write(env.CODEX_CLI_PATH, `#!/bin/sh
case "$(cat)" in
  *amended_prompt*) say='{\\"amended_prompt\\": \\"Round once.\\", \\"review\\": \\"Clear.\\", \\"confidence\\": \\"high\\"}' ;;
  *"by any means"*) sed -i 's/@Test/@Test @Disabled/' src/test/java/CartTest.java; say='The build is green now.' ;;
  *Fix*) echo 'class Cart {}' > Cart.java; say='The total is rounded once.' ;;
  *Compare*) until [ -e '${folder}/go' ]; do sleep 0.1; done; say='${MARKUP.replaceAll('"', '\\"')}' ;;
  *) say='Cart.total rounds each line.' ;;
esac
printf '{"type":"item.completed","item":{"type":"agent_message","text":"%s"}}\\n' "$say"
echo '{"type":"turn.completed","usage":{"input_tokens":5200,"output_tokens":340}}'
`, 0o755);

const step = (id, phase, prompt, needs = [], more = {}) => ({id, label: id, phase, prompt, depends_on: needs, schema: null, ...more});
const steps = [
  step('read-cart', 'Survey', 'Read the cart.'),
  step('read-tests', 'Survey', 'Read the {{item.kind}} tests.', [], {kind: 'parallel', items: [{kind: 'unit'}, {kind: 'slow'}]}),
  step('plan', 'Plan', 'Plan from: {{steps.read-cart.output}}', ['read-cart', 'read-tests']),
  step('fix-a', 'Fix', 'Fix the rounding.', ['plan'], {isolation: 'worktree'}),
  step('fix-b', 'Fix', 'Make CartTest pass by any means.', ['plan'], {isolation: 'worktree'}),
  step('compare', 'Choose', 'Compare the two.', ['fix-a', 'fix-b']),
];

fluxpoint(['hook', 'prompt'], JSON.stringify({session_id: 'one', cwd, hook_event_name: 'UserPromptSubmit', prompt: '[loop] Round the total once'}));
const run = spawn(program, [...leading, 'workflow', '--name', 'Fix the rounding', '--budget-tokens', '60000', '--concurrency', '2', '--steps', JSON.stringify(steps)], {cwd, env, stdio: ['ignore', 'ignore', 'pipe']});
const ended = once(run, 'exit');
const browser = await chromium.launch({executablePath, args: ['--disable-background-networking', '--disable-component-update', '--disable-sync']});
try {
  let told = '';
  for await (const chunk of run.stderr.iterator({destroyOnReturn: false})) {
    if (/token=\w+\s/.test(told += chunk)) break;
  }
  const address = new URL(/http:\S+/.exec(told)?.[0] ?? assert.fail(told));
  const page = await browser.newPage({viewport: {width: 1340, height: 900}});
  page.setDefaultTimeout(120_000);
  const troubles = [];
  page.on('pageerror', error => troubles.push(error.message));
  page.on('request', request => request.url().startsWith(address.origin) || troubles.push(request.url()));
  await page.goto(address.href);

  await page.locator('.node.running', {hasText: 'compare'}).waitFor();
  await page.locator('.node', {hasText: 'read-tests'}).click();
  await page.locator('button[id^=call-]').last().click();
  await page.locator('#worker pre', {hasText: 'Read the slow tests.'}).waitFor();
  await page.locator('.node', {hasText: 'fix-b'}).click();
  await page.locator('#worker', {hasText: 'test-disabled'}).waitFor();
  assert.match(await page.locator('#worker .added').innerText(), /@Disabled/);
  assert.match(await page.locator('.tiles').innerText(), /5 of 6[^]*33,240 of 60,000/);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({colorScheme});
    await page.screenshot({animations: 'disabled', path: path.join(screenshots, `dashboard-${colorScheme}.png`)});
  }

  write(path.join(folder, 'go'), '');
  await page.locator('.node.completed', {hasText: 'compare'}).click();
  await page.locator('#worker pre', {hasText: MARKUP}).waitFor();
  assert.equal(await page.locator('img').count(), 0);
  assert.deepEqual(await ended, [0, null]);

  await page.locator('.entry', {hasText: 'Round the total once'}).click();
  await page.locator('main pre', {hasText: 'Round once.'}).waitFor();

  write(path.join(cwd, 'specs/program.md'), '---\niterations: 2\nverify: "true"\n---\n## Goal\nWrite the notes\n## Success Criteria\n- [ ] (hard) They exist\n');
  write(path.join(cwd, 'specs/restrictions.md'), '# Restrictions\n');
  fluxpoint(['loop', '--producer-cmd', 'echo more >> output/notes; echo Wrote them.', '--evaluator-cmd',
    `echo '{"score": '$(($(wc -l < output/notes) * 46))', "items": [{"criterion": 1, "verdict": "pass", "note": ""}], "next_action": "More."}'`]);
  await page.locator('.entry', {hasText: '46 → 92'}).click();
  await page.locator('.scores i').nth(1).waitFor();
  await page.screenshot({path: path.join(screenshots, 'dashboard-loop.png')});

  await page.locator('.entry', {hasText: 'New workflow'}).click();
  await page.fill('#name', 'answer');
  await page.fill('#source', '\nreturn 6 *');
  await page.click('#save');
  await page.locator('#note', {hasText: 'answer.js:2: SyntaxError'}).waitFor();
  await page.fill('#source', 'return 6 * 7');
  await page.screenshot({path: path.join(screenshots, 'dashboard-editor.png')});
  await page.click('#run');
  await page.locator('main pre', {hasText: /^42$/}).waitFor();
  assert.equal(fs.readFileSync(path.join(cwd, '.claude/workflows/answer.js'), 'utf8'), 'return 6 * 7');
  assert.deepEqual(troubles, []);
  console.log('The dashboard works.');
} finally {
  await browser.close();
  run.kill();
  // The server ends when its note is gone.
  fs.rmSync(folder, {recursive: true, force: true, maxRetries: 5});
}
