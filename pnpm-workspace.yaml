packages:
  - packages/*
  - apps/*
  - tools
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
