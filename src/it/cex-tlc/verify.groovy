import dev.fluxpoint.it.Sandbox

def shelf = new Sandbox(basedir, localRepositoryPath)
def model = 'spec/Shelf.tla'

// Found: prove failed, and no guard was reached.
def id = (shelf.read('build.log') =~ /fluxpoint kept the counterexample (cex_[0-9a-f]{12})/)[0][1]
shelf.commit()

// With the model fixed TLC is content, and the build is not.
shelf.edit(model, 'stock > 0', 'stock >= 3')
shelf.fails('verify').contains('Proved by tlc', 'counterexample-unrecorded', id, 'stock = -2')

// Recorded, and pinned by an invariant that rules out the trace's last state.
shelf.edit(model, '====', "$id == ~(stock = -2 /\\ last = \"sale\")\n====")
shelf.edit('spec/Shelf.cfg', 'WithinStock', "WithinStock $id")
shelf.passes('fluxpoint:cex-pin', "-Dfluxpoint.id=$id", "-Dfluxpoint.file=$model", 'verify')
        .contains("Recorded $id", 'Proved by tlc', 'Counterexamples: 1 pinned')
shelf.commit()

// Weakened, and refused.
shelf.edit(model, 'stock = -2', 'stock = -20')
shelf.fails('fluxpoint:cex-check').contains("/$model:[11,", 'pin-value-lost')
shelf.undo()

// Retired, with a decision.
shelf.passes('fluxpoint:cex-retire', "-Dfluxpoint.id=$id", '-Dfluxpoint.reason=Sales are now modelled one by one', 'fluxpoint:cex-check')
        .contains('counterexample-retired, accepted', '1 retired')

return true
