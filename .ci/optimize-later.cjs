/**
 * Node 20 spends up to two fifths of a tool's processor time on optimizing code that soon goes cold.
 * That is free on a spare core, but CI has none. Later versions lack the flag.
 */
const isTool = process.argv[1]?.includes('node_modules');
// What the tests start, such as the command line and the host, runs as it does for a user.
if (isTool && process.version.startsWith('v20.')) {
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=1500000');
}
