packages:
  - apps/*
  - packages/*
  - tests

# `npm pack` drops symlinks, so the installed tree must be made of real folders.
nodeLinker: hoisted

allowBuilds:
  esbuild: true
  sharp: false

# dependency-cruiser parses with the compiler API of TypeScript 6, which version 7 no longer has.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: 6.0.3

catalog:
  "@trpc/client": 11.25.2
  "@trpc/server": 11.25.2
  better-auth: 1.7.30
  drizzle-orm: 0.45.4
  execa: 9.6.1
  fast-check: 4.11.1
  pino: 10.4.0
  smol-toml: 1.9.1
  vitest: 4.1.12
  yaml: 2.9.1
  zod: 4.6.7
