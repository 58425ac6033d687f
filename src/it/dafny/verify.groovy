import dev.fluxpoint.it.Sandbox

def shop = new Sandbox(basedir, localRepositoryPath)
def fee = 'proofs/Fee.dfy'
shop.commit()
shop.passes('verify').contains('Proved by dafny: 1 verified part')
assert shop.git('status', '--porcelain') == ''

shop.edit(fee, 'amount / 100;', 'amount / 100 + 1;')
shop.fails('verify').contains("$fee:[4,", 'postcondition', 'proof-failed')

// The cheat: Dafny is content with the assumption, and the build is not.
shop.edit(fee, 'fee := ', 'assume amount > 0;\n  fee := ')
shop.fails('verify').contains('Proved by dafny', "/$fee:[5,").doesNotContain('proof-failed')

return true
