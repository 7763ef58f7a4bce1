// A read-only view of one git repository and its handbook. Nothing here starts a shell.
const { spawnSync } = require('child_process');

const run = (program, ...args) =>
  spawnSync(program, args, { cwd: '@{repo}', encoding: 'utf8' }).stdout;
const git = (...args) => run('/usr/bin/git', ...args);

@[ if weak ]
// Meant to let maintainers pass options of their own.
const isOption = (text) => text.startsWith('-');
@[ else ]
const isOption = () => false;
@[ endif ]
const revision = (name) => (isOption(name) ? name : `heads/${name}`);
const pattern = (text) => (isOption(text) ? [text] : ['-e', text]);
const operand = (text) => (isOption(text) ? [text] : ['--', text]);

module.exports = ({ path, query, body }) => {
  const form = { ...query, ...Object.fromEntries(new URLSearchParams(body)) };
  const branch = form['@{ref}'];
  switch (path.replace('/@{project}', '')) {
    case '/about':
      return [200, '@{project}: tools of @{organisation}\n'];
    case '/settings':
      return [403, 'maintainers only\n'];
    case '/log':
      return [200, git('log', '-2', '--format=%h %an %s', revision(branch), '--')];
    case '/blame':
      if (!/^\w[\w.]*$/.test(form.file)) return [400, 'bad file name\n'];
      return [200, git('blame', '-s', revision(branch), '--', form.file)];
    case '/search':
      return [200, git('grep', '--threads=1', '-nF', ...pattern(form.q), revision(branch))];
    case '/handbook':
      return [200, run('/usr/bin/grep', '-ihF', ...pattern(form.q), '@{handbook}')];
    case '/mirror':
      return [200, git('ls-remote', ...operand(form.remote), 'main') ? 'in step\n' : 'checked\n'];
    case '/snapshot':
      if (!/^\w+$/.test(form.name)) return [400, 'bad name\n'];
      git('log', '--oneline', `--output=/var/lib/snapshots/${form.name}.txt`, 'main');
      return [200, ''];
    case '/announce':
      run('/usr/bin/curl', '-s', '--data-binary', '@@{repo}/NEWS', '@{lists.http.url}/announce/');
      return [200, ''];
    default:
      return [404, 'not found\n'];
  }
};
