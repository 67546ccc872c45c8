#!/usr/bin/env node
import module from 'node:module';

// From Node 22, compiled code is kept between runs, which halves the time to start. Workers read the variable.
const compileCache = module.enableCompileCache?.().directory;
if (compileCache) process.env.NODE_COMPILE_CACHE = compileCache;

// A reader such as `head` has all that it wants when it closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  process.stderr.write(`Error: Cannot write to standard output (${error.message}).\n`);
  process.exit(1);
});
process.stderr.on('error', () => {});

const { runProgram } = await import('./program.ts');
await runProgram();
