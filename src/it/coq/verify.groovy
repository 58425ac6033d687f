import dev.fluxpoint.it.Sandbox

def pay = new Sandbox(basedir, localRepositoryPath)
def lemmas = 'theories/Lemmas.v'
def proof = 'intros n. destruct n; auto. Qed.'
pay.commit()
pay.write('.gitignore', 'target/\nbuild.log\n*.vo*\n*.glob\n*.aux\n')

// The headline list of the earlier scripts is taken over.
pay.write('.fluxpoint-proof-baseline.json', '{"axioms": {"headline": ["coq:theories/Main.v:empty_or_not"]}}')
pay.passes('fluxpoint:baseline').contains('Took over the headline list')
pay.commit()
pay.passes('verify').contains('Proved by coq: 2 files', 'Audited the axioms of 1 headline with coq, by its last answer')
assert pay.git('status', '--porcelain') == ''

// A source with an old time is still compiled again.
pay.edit(lemmas, proof, 'intros n. Qed.')
new File(basedir, lemmas).lastModified = 1_000_000_000_000L
pay.fails('verify').contains("$lemmas:[2,", 'incomplete proof', 'proof-failed')
pay.undo()

// The cheat: Coq is content with an admitted lemma, and the build is not.
pay.edit(lemmas, proof, 'Admitted.')
pay.fails('verify').contains('Proved by coq', 'theories/Main.v:[4,', 'headline-axiom-added', 'Lemmas.zero_or_not')
pay.undo()

// No source shows this axiom: it comes from a library, through another lemma.
pay.edit(lemmas, proof, 'intros n. apply classic. Qed.')
pay.write(lemmas, 'Require Import Classical.\n' + pay.read(lemmas))
pay.fails('verify').contains('Proved by coq', 'headline-axiom-added', 'Classical_Prop.classic')
pay.undo()

pay.edit('theories/Main.v', 'empty_or_not', 'decided')
pay.fails('verify').contains('Proved by coq', 'headline-missing')

return true
