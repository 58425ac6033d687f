name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17

      - name: Check that the tag is the POM's version
        id: pom
        shell: bash
        run: |
          mvn -B -q org.apache.maven.plugins:maven-help-plugin:3.5.1:evaluate \
            -Dexpression=project.version -Doutput="$RUNNER_TEMP/version"
          version=$(cat "$RUNNER_TEMP/version")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the POM's version is $version."
            exit 1
          fi
          if [[ $version == *-SNAPSHOT ]]; then
            echo "::error::$version is a snapshot. Set a release version in the POM."
            exit 1
          fi
          echo "version=$version" >>"$GITHUB_OUTPUT"

      - name: Build and test
        run: mvn -B -ntp -Prelease verify

      - name: Attach the jars, the POM and their checksums to the release
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          VERSION: ${{ steps.pom.outputs.version }}
        run: |
          name=fluxpoint-maven-plugin-$VERSION
          assets=$RUNNER_TEMP/assets
          mkdir "$assets"
          cp target/"$name"{,-cli,-sources,-javadoc}.jar "$assets"
          cp pom.xml "$assets/$name.pom"
          (cd "$assets" && sha256sum "$name"* >SHA256SUMS)

          options=(--repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes --title "fluxpoint $VERSION")
          if [[ $VERSION == *-* ]]; then options+=(--prerelease); fi
          gh release create "$GITHUB_REF_NAME" "${options[@]}" "$assets"/*
