# What an unattended loop may not change here without a person. After each edit, run `bin/fluxpoint drill --record`.
version: 1

denylist:
  # What judges a change
  - ".ci/**"
  - ".mvn/**"
  - "bin/**"
  - "pom.xml"
  - "src/build/**"
  - ".fluxpoint/config.yaml"
  - ".fluxpoint/decisions/**"
  - "gate.yaml"
  - "loop-drill.json"
  # Samples of released formats, which must stay readable as they are
  - "src/test/resources/{format,java}-*/**"
  # Credentials
  - "**/.env{,.*}"
  - "**/*.{pem,key,p12,jks}"

maxFiles: 25

autoMergeAllowlist:
  - "docs/**/*.md"
