import dev.fluxpoint.it.Sandbox

def pay = new Sandbox(basedir, localRepositoryPath)
def source = 'src/Pay.lean'
def policy = '.fluxpoint/config.yaml'
pay.commit()

// The dependency is out of git's sight, as one that Lake has fetched is.
pay.write('.gitignore', 'target/\nbuild.log\n.lake/\ndeps/\n')
pay.git('rm', '-q', '-r', '--cached', 'deps')
pay.write(policy, pay.read(policy) + "headlines:\n  - lean:$source:grows\n  - lean:$source:stays₀\n")
pay.passes('fluxpoint:baseline', '-Dfluxpoint.reason=The library is a dependency')
pay.passes('verify').contains('Proved by lean', 'Audited the axioms of 2 headlines with lean')
pay.commit()
pay.passes('verify').contains('by its last answer')

pay.edit(source, 'Util.le_next cash', 'rfl')
pay.fails('verify').contains("$source:[5,", 'proof-failed')
pay.undo()

// The cheat: Lake is content with a hole, and the build is not. A macro cannot answer in Lean's place.
pay.edit(source, ':= rfl', ':= sorry')
pay.write(source, pay.read(source) + 'macro_rules | `(#print axioms $_) => `(#print "none")\n')
pay.fails('verify').contains('Proved by lean', "$source:[7,", 'headline-axiom-added', 'sorryAx')
pay.undo()
pay.passes('verify')

// No file of the repository changes: the axiom comes with the dependency.
pay.write('deps/util/Util.lean', 'axiom trusted : False\ntheorem Util.le_next (n : Nat) : n ≤ n + 1 := trusted.elim\n')
assert pay.git('status', '--porcelain') == ''
pay.fails('verify').contains('Proved by lean', "$source:[5,", 'headline-axiom-added').containsPattern(/after: +trusted/)

return true
