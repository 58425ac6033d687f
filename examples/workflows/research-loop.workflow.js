// fluxpoint workflow examples/workflows/research-loop.workflow.js --args '{"question": "Where do we round money?"}'
export const meta = {
  name: 'research-loop',
  description: 'Gathers findings until no new ones come, has each challenged, and writes up those that stand.',
  phases: ['Gather', 'Challenge', 'Write'],
};

const question = args?.question;
if (!question) throw new Error('Give a question: --args \'{"question": "..."}\'');

phase('Gather');
const rounds = await loopUntilDry((round, ctx, {seenList}) => `Research this question: ${question}
Give each finding as one sentence that names its source.
These are known already, so look elsewhere:
${seenList.join('\n') || '(none)'}`, {label: 'gather', dedupeFindings: true, maxRounds: args.rounds ?? 6});
const findings = [...new Set(rounds.flatMap(round => round.findings))];
log(`${findings.length} findings in ${rounds.length} productive rounds`);

phase('Challenge');
const standing = await adversarialVerify(findings, {context: question, lenses: ['Does the source say it?', 'Is it still true?', 'Does it bear on the question?']});

phase('Write');
const answer = standing.length === 0 ? null : await agent(`Answer "${question}" from these findings alone, citing their sources:
${standing.join('\n')}`, {label: 'write', schema: null});

return {answer, findings: standing, dropped: findings.length - standing.length};
