# shellcheck shell=bash disable=SC2154
# The row scaling, of bin/benchmark. It generates its files, so that the larger case is exactly ten times the smaller.

# generate PACKAGE PREFIX CLASSES TESTS: the tests are much alike, which is the hard case for pairing.
generate() {
  rm -rf src && mkdir -p "src/test/java/$1"
  awk -v package="$1" -v prefix="$2" -v classes="$3" -v tests="$4" 'BEGIN {
    for (c = 1; c <= classes; c++) {
      file = "src/test/java/" package "/Cart" c "Test.java"
      printf "package %s;\n\nimport static org.junit.jupiter.api.Assertions.*;\n\nimport org.junit.jupiter.api.Test;\n\n", package >file
      printf "class Cart%dTest {\n", c >file
      for (t = 1; t <= tests; t++) {
        printf "    @Test\n    void %s%d() {\n        Cart cart = new Cart();\n        cart.add(%d, %d);\n", prefix, t, c, t >file
        printf "        assertFalse(cart.isEmpty());\n        assertEquals(%d, cart.total());\n    }\n\n", c * t >file
      }
      print "}" >file
      close(file)
    } }'
}

# sample NAME CLASSES TESTS: a repository whose package has moved since its last commit, with every test renamed.
sample() {
  rm -rf "${work:?}/$1" && git init -q "$work/$1" && cd "$work/$1" || exit
  generate shop adds "$2" "$3"
  commit Sample
  generate store totals "$2" "$3"
}

inside() { (cd "$work/$1" && "${@:2}"); }
unrecord() { rm -rf "$work"/{small,large}/{.fluxpoint,target,.git/fluxpoint} "$FLUXPOINT_HOME"; }

# grow WHAT CLASSES TESTS CLASSES TESTS
grow() {
  sample small "$2" "$3"
  sample large "$4" "$5"
  echo "scaling: $1, moved and renamed, check --since HEAD"
  race {large,small}'=inside ${entrant%%=*} "$fluxpoint" check --since HEAD'
  compare large small 10
  echo "scaling: $1, first baseline"
  before=unrecord race {large,small}'=inside ${entrant%%=*} record'
  compare large small 10
}

row_scaling() {
  grow '3,000 files against 300' 300 8 3000 8
  grow 'one file of 20,000 tests against 2,000' 1 2000 1 20000
}
