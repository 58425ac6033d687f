name: fluxpoint
description: Fails when a change weakens what checks it. Needs a checkout with history, Maven, and a JDK 17 or later.

inputs:
  since:
    description: The git ref to compare with. auto is a pull request's target, or the commit before a push.
    default: auto
  strict:
    description: true makes warnings fail, and decisions excuse nothing.
    default: "false"
  only:
    description: The guards to run, separated by commas. By default, all.
    default: ""
  root:
    description: The folder to guard, from the workspace.
    default: ""
  install-plugin:
    description: true also installs the plugin in the local Maven repository, for a later mvn verify.
    default: "false"

outputs:
  verdict:
    description: pass, fail or error.
    value: ${{ steps.check.outputs.verdict }}
  report-dir:
    description: The folder that holds the reports.
    value: ${{ steps.check.outputs.report-dir }}
  sarif-file:
    description: The SARIF report. Empty after an error, when uploading it would close alerts that still stand.
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - name: Check
      id: check
      shell: bash
      env:
        SINCE: ${{ inputs.since }}
        STRICT: ${{ inputs.strict }}
        ONLY: ${{ inputs.only }}
        ROOT: ${{ inputs.root }}
        INSTALL_PLUGIN: ${{ inputs.install-plugin }}
      run: |
        verdict=error
        trap 'echo "verdict=$verdict" >>"$GITHUB_OUTPUT"' EXIT

        is_on() {
          case $2 in
            true | True | TRUE) return 0 ;;
            false | False | FALSE | '') return 1 ;;
          esac
          echo "::error::fluxpoint: the input $1 must be true or false."
          exit 2
        }

        reports=$(mktemp -d "$RUNNER_TEMP/fluxpoint.XXXXXX")
        options=(--since="${SINCE:-auto}" --report-dir="$reports")
        if is_on strict "$STRICT"; then options+=(--strict); fi
        if [ -n "$ONLY" ]; then options+=(--only="${ONLY//[[:space:]]/}"); fi
        if [ -n "$ROOT" ]; then options+=(--root="$ROOT"); fi

        if is_on install-plugin "$INSTALL_PLUGIN"; then
          (cd "$GITHUB_ACTION_PATH" && mvn -B -q install -Dmaven.test.skip -DskipTests -Dspotless.check.skip \
            -Dcheckstyle.skip -Derrorprone.options='-XepDisableAllChecks -Xep:NullAway:OFF') || exit 2
        fi

        status=0
        "$GITHUB_ACTION_PATH/bin/fluxpoint" check "${options[@]}" || status=$?
        if [ -f "$reports/report.json" ]; then
          echo "report-dir=$reports" >>"$GITHUB_OUTPUT"
          case $status in
            0) verdict=pass ;;
            1) verdict=fail ;;
          esac
        fi
        if [ "$verdict" = error ]; then exit 2; fi
        echo "sarif-file=$reports/report.sarif" >>"$GITHUB_OUTPUT"
        exit "$status"
