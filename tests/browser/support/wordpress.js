// A WordPress from Debian's packages, with its own database and web server on the loopback address.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { canRun, outputOf, which } from '../../../scripts/shell.ts';
import { expect } from './fixtures.js';

const WORDPRESS = '/usr/share/wordpress';
const THEME = 'twentytwentythree';
const PASSWORD = 'only-for-this-test';
const mariadbd = which('mariadbd') ?? ['/usr/sbin/mariadbd'].find(canRun);

function requirePackages() {
  const present = {
    wordpress: existsSync(join(WORDPRESS, 'wp-load.php')),
    [`wordpress-theme-${THEME}`]: existsSync(join(WORDPRESS, 'wp-content', 'themes', THEME)),
    'php-cli': which('php'),
    'php-mysql': outputOf('php', '-m').includes('mysqli'),
    'mariadb-server': mariadbd,
  };
  const missing = Object.keys(present).filter((name) => !present[name]);
  if (missing.length > 0) throw new Error(`This test needs: apt-get install ${missing.join(' ')}`);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const configuration = (url, socket, log) => `<?php
define('DB_HOST', 'localhost:${socket}');
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_DEFAULT_THEME', '${THEME}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${log}');
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

const installation = `<?php
define('WP_INSTALLING', true);
function wp_new_blog_notification() {} // Sends no mail.
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('A museum', 'administrator', 'administrator@example.org', false, '', '${PASSWORD}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
update_option('show_avatars', 0);`;

export class WordPress {
  #children = [];
  #folder = '';
  url = '';

  async start() {
    requirePackages();
    this.#folder = mkdtempSync(join(tmpdir(), 'daldosa-wordpress-'));
    const [site, socket] = [this.#path('site'), this.#path('socket')];
    const database = ['--no-defaults', `--datadir=${this.#path('data')}`];
    execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal']);
    const user = `--user=${userInfo().username}`;
    this.#spawn(mariadbd, [...database, user, `--socket=${socket}`, '--skip-networking']);

    const address = `127.0.0.1:${await freePort()}`;
    this.url = `http://${address}`;
    // Debian links some files to those of other packages.
    execFileSync('cp', ['-rL', WORDPRESS, site]);
    writeFileSync(join(site, 'wp-config.php'), configuration(this.url, socket, this.#path('log')));
    writeFileSync(this.#path('log'), '');
    await expect.poll(() => existsSync(socket), { timeout: 60_000 }).toBe(true);
    execFileSync('php', { cwd: site, input: installation });

    this.#spawn('php', ['-d', 'upload_max_filesize=2M', '-S', address, '-t', site]);
    const isUp = () => fetch(`${this.url}/readme.html`).then(Boolean, () => false);
    await expect.poll(isUp).toBe(true);
  }

  async stop() {
    for (const child of this.#children) if (child.kill('SIGKILL')) await once(child, 'exit');
    if (this.#folder) rmSync(this.#folder, { recursive: true });
  }

  /** A file of the installed plugin. */
  pluginFile(path) {
    return this.#path('site', 'wp-content', 'plugins', 'daldosa', path);
  }

  /** Does something while another plugin, given as PHP, is active. */
  async withPlugin(php, work) {
    const folder = this.#path('site', 'wp-content', 'mu-plugins');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'other.php'), php);
    await work().finally(() => rmSync(join(folder, 'other.php')));
  }

  /** PHP's warnings and errors that name a file of the plugin. */
  complaints() {
    const lines = readFileSync(this.#path('log'), 'utf8').split('\n');
    return lines.filter((line) => line.includes('plugins/daldosa/'));
  }

  /** A page that is logged in as `administrator` or `author`. */
  async logIn(browser, user) {
    const context = await browser.newContext({ baseURL: this.url });
    await this.confine(context);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await context.request.post('/wp-login.php', {
      form: { log: user, pwd: PASSWORD },
      maxRedirects: 0,
    });
    return context.newPage();
  }

  /** Stops a browser's requests to any other site, and gives the list that they are noted in. */
  async confine(context) {
    const stopped = [];
    await context.route(
      ({ origin }) => origin !== this.url,
      (route) => {
        stopped.push(route.request().url());
        return route.abort();
      },
    );
    return stopped;
  }

  #path(...names) {
    return join(this.#folder, ...names);
  }

  #spawn(program, args) {
    this.#children.push(spawn(program, args, { stdio: 'ignore' }));
  }
}
