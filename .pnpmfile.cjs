// pnpm writes a banner to standard output before a script, which would spoil `pnpm radiograd ... > file`.
const isOurCommand = /^(run )?(radiograd|bench)( |$)/.test(process.argv.slice(2).join(' '));

module.exports = {
  hooks: { updateConfig: (config) => (isOurCommand ? { ...config, reporter: 'silent' } : config) },
};
