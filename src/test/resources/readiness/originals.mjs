// Answers the questions on stdin with the npm tools in the folder given: node originals.mjs NODE_MODULES
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const load = (file) => import(pathToFileURL(`${process.argv[2]}/@cobusgreyling/${file}`));
const { auditProject } = await load('loop-audit/dist/auditor.js');
const { formatBadge } = await load('loop-audit/dist/reporter.js');
const { checkGate, loadGateConfig } = await load('loop-gate/dist/gate.js');
const context = await load('loop-context/dist/context-manager.js');

const tools = {
  async audit({ folder }) {
    const result = await auditProject(folder);
    return { ...result, badge: formatBadge(result) };
  },
  glob: ({ glob, paths }) => checkGate({ config: { denylist: [glob] }, action: 'commit', paths }).matchedPaths,
  async gate({ file, action, paths }) {
    const config = await loadGateConfig(file).catch(() => null);
    return config && checkGate({ config, action, paths });
  },
  breaker({ file, limits }) {
    const ledger = JSON.parse(readFileSync(file, 'utf8'));
    return {
      check: context.checkCircuitBreaker(ledger, { ...context.DEFAULT_BREAKER, ...limits }),
      prune: context.pruneLedger(ledger, { ...context.DEFAULT_PRUNE, ...limits }),
      summary: context.summarizeAttempts(ledger, limits.similarityThreshold),
    };
  },
};

const { tool, questions } = JSON.parse(readFileSync(0, 'utf8'));
const answers = [];
for (const question of questions) {
  answers.push(await tools[tool](question));
}
console.log(JSON.stringify(answers));
