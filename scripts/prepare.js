// Builds dist/ when npm packs the project or installs it from git. It may import only what Node has.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// The first `npx codebreaker` in a clone comes here too, perhaps while `npm start` is serving that very build.
if (process.env.npm_command === 'exec' && existsSync('dist/cli.js')) process.exit(0);

// A global install from git comes here without the build tools, and with settings that would misplace them.
const inherited = /^npm_config_(global|location|prefix|install_links|omit|dry_run|json)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
const install = existsSync('node_modules/tsdown') ? '' : 'node scripts/install.js && ';

// Standard output is left to npm, whose `pack` prints the tarball's name there.
const { status } = spawnSync(`${install}npm run --silent build`, { shell: true, env, stdio: [0, 2, 2] });
process.exit(status ?? 1);
