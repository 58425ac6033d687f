# Naming a ref keeps source facts out of this baseline: the root's holds those.
since: main
