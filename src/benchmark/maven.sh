# shellcheck shell=bash disable=SC2154
# The row maven, of bin/benchmark: mvn verify in two clones, of which one has the plugin bound.
#
# The tests run once, to write their reports. In the timed builds Surefire selects no test, and those reports are dated
# as if it had just written them, so the plugin does all that it does after a whole run. The difference between the two
# builds includes everything, and their noise. The goal's time by Maven's own clock is steadier, and includes resolving
# and loading the plugin, but not reading its descriptor.

# Licence audits, Javadoc and bills of materials would only add noise, and some need the network.
maven() { ${MVN:-mvn} -B -Drat.skip -Dmaven.javadoc.skip -Dcyclonedx.skip -Dspdx.skip "$@"; }

# The system properties of Maven's JVM reach Surefire, and are not taken for a person's choice of tests.
untested() {
  MAVEN_OPTS="${MAVEN_OPTS:-} -Dtest=NoSuchTest -Dsurefire.failIfNoSpecifiedTests=false -Dorg.slf4j.simpleLogger.showDateTime=true" \
    maven -f "$work/$1" verify "${@:2}"
}

run_tests() {
  echo "Running the tests once. A later run with the same --work will not."
  quietly maven test -Dmaven.test.failure.ignore
}

# Other plugins read what tests leave, as JaCoCo does, so both clones must hold the same.
bind_plugin() {
  quietly maven "dev.fluxpoint:fluxpoint-maven-plugin:$("$fluxpoint" --version | cut -d ' ' -f 2):init"
  (cd "$work/unbound" && git ls-files -z --others --directory | tar --null -T - -cf -) | tar -xf -
}

redate() { find "$work"/{bound,unbound} -name 'TEST-*.xml' -exec touch -d "@$((EPOCHSECONDS + 50))" {} +; }

note_goal() {
  grep -q -e '--- fluxpoint' "$work/out" || return 0
  grep -q 'Tests of .* ran' "$work/out" || fail "the plugin read no test reports:"$'\n'"$(tail -n 30 "$work/out")"
  awk '/^[0-9]+ \[INFO\] ---/ { if (since) total += $1 - since; since = / --- fluxpoint/ ? $1 : 0 }
    END { print total / 1000 }' "$work/out" >>"$work/goal.times"
}

row_maven() {
  enter unbound run_tests
  enter bound bind_plugin
  choose
  echo "maven: $(find . -name 'TEST-*.xml' | wc -l) test reports; the floor parses $test"
  before=redate after=note_goal race "bound=untested bound -o" "plain=untested unbound -o" "floor=floor Parse"
  ((runs > 0)) || return 0
  compare bound plain
  paste -d ' ' "$work"/{bound,plain}.times | awk '{ print $1 - $3, $2 - $4 }' >"$work/added.times"
  compare added floor 3
  awk -v goal="$(median goal 1)" -v floor="$(median floor 1)" \
    'BEGIN { printf "  the goal  %7.3f s by the clock of Maven: %.2f times the floor, at most 3\n", goal, goal / floor }'
}
