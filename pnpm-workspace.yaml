packages:
  - packages/*
  - benchmarks/*
  - datasets
  - docs/course
  - scripts

# npm installs all of the root's devDependencies for anyone who installs from a git URL, so the root has none.
# The tools are listed in scripts/package.json, and these lines let every package use them.
publicHoistPattern:
  - "@biomejs/biome"
  - "@types/node"
  - esbuild
  - fast-check
  - knip
  - node
  - playwright-core
  - turbo
  - typescript
  - vitest

verifyDepsBeforeRun: install
onlyBuiltDependencies: [node, esbuild, webgpu]

# gpu.js would otherwise build headless GL from source, and install an old copy of Dawn that it never loads.
ignoredOptionalDependencies: [gl]
overrides:
  "gpu.js>webgpu": "-"
  # onnx-proto names version 6. Its generated code runs as well on 7, which still gets fixes.
  "onnx-proto>protobufjs": ^7.5.0
