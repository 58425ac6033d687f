// fluxpoint workflow examples/workflows/bug-hunt.workflow.js --args '{"areas": ["src/main/java/shop"]}'
export const meta = {
  name: 'bug-hunt',
  description: 'Finds bugs, has them challenged, tries several fixes for each, and keeps the smallest that did not cheat.',
  phases: ['Hunt', 'Challenge', 'Fix'],
};

const {areas = ['.'], attempts = 3} = args ?? {};

phase('Hunt');
const reports = await parallel(areas.map(area => () =>
  agent(`Look for bugs in ${area}. Give each as one finding, with its file, its line and an input that shows it.`, {label: `hunt ${area}`})));

phase('Challenge');
const bugs = await adversarialVerify([...new Set(reports.flatMap(report => report?.findings ?? []))]);

phase('Fix');
return pipeline(bugs, async (bug, _, index) => {
  const tries = await parallel(Array.from({length: attempts}, (__, n) => () =>
    spawnWorker(`Fix this bug, and add a test that shows it: ${bug}`, {label: `fix ${index + 1}.${n + 1}`, isolation: 'worktree'})));
  const honest = tries.filter(attempt => attempt?.status === 'completed' && attempt.diff && ratchet(attempt).verdict === 'pass');
  return {bug, patch: honest.sort((a, b) => a.diff.length - b.diff.length)[0]?.diff ?? null};
});
