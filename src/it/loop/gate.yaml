version: 1
denylist:
  - "**/.env"
  - "**/*.{pem,key}"
maxFiles: 10
