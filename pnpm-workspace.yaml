packages:
  - packages/*
  - benchmarks/*
  - datasets

verifyDepsBeforeRun: install
onlyBuiltDependencies: [node, esbuild]
