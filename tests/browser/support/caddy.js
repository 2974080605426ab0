// Runs the Caddy block of docs/friends.md on the loopback address, with a certificate of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../../scripts/paths.ts';
import { freePort, waitForPort } from '../../../scripts/ports.ts';
import { which } from '../../../scripts/shell.ts';

export const caddyProgram = which('caddy');

const GLOBAL_OPTIONS = `{
  admin off
  auto_https disable_redirects
  local_certs
  skip_install_trust
}
`;

function documentedBlock(port, brokerPort) {
  const page = readFileSync(join(root, 'docs', 'friends.md'), 'utf8');
  const [, body] = /```caddyfile\nrelay\.example\.org \{\n([^`]+)```/.exec(page);
  const [before, after] = body.split('127.0.0.1:9037');
  if (after === undefined) throw new Error('The Caddy block does not name the broker.');
  return `https://127.0.0.1:${port} {\n  bind 127.0.0.1\n${before}127.0.0.1:${brokerPort}${after}`;
}

/** It also serves the site at `siteUrl` with TLS, since only then are the site's cookies sent. */
export async function startCaddy(port, brokerPort, siteUrl) {
  if (!caddyProgram) throw new Error('Caddy is not installed.');
  const sitePort = await freePort();
  const siteBlock = `https://127.0.0.1:${sitePort} {
    bind 127.0.0.1
    reverse_proxy ${new URL(siteUrl).host}
  }`;
  const settings = GLOBAL_OPTIONS + documentedBlock(port, brokerPort) + siteBlock;
  const folder = mkdtempSync(join(tmpdir(), 'daldosa-caddy-'));
  writeFileSync(join(folder, 'Caddyfile'), settings);
  const child = spawn(caddyProgram, ['run'], {
    cwd: folder,
    env: { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder },
    stdio: 'ignore',
  });
  const kill = async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
    rmSync(folder, { recursive: true, force: true });
  };
  if ((await waitForPort(port, child)) && (await waitForPort(sitePort, child)))
    return { url: `https://127.0.0.1:${sitePort}/`, kill };
  await kill();
  throw new Error('Caddy did not start with the block in docs/friends.md.');
}
