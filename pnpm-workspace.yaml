packages:
  - packages/*
  - benchmarks/*
  - datasets

verifyDepsBeforeRun: install
onlyBuiltDependencies: [node, esbuild, webgpu]

# gpu.js would otherwise build headless GL from source, and install an old copy of Dawn that it never loads.
ignoredOptionalDependencies: [gl]
overrides:
  "gpu.js>webgpu": "-"
