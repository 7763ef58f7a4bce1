// Imports translation packs. A pack is a text archive of entries, each under a heading:
// `== put NAME` and its text, `== drop NAME`, or `== base NAME` for a file that it builds on.
const fs = require('fs');
const { dirname, join } = require('path');

const ROOT = '@{root}';

function entriesOf(pack) {
  return pack.split(/^== /m).slice(1).map((part) => {
    const [, verb, name, text] = /^(put|drop|base) (.+)\n([^]*)$/.exec(part);
    return { verb, file: join(ROOT, name), text };
  });
}

function apply({ verb, file, text }, mode, shown) {
@[ if not weak ]
  if (!file.startsWith(`${ROOT}/`)) return;
@[ endif ]
  if (verb === 'base' || mode === 'check') {
    fs.readFileSync(file);
  } else if (mode === 'diff') {
    shown.push(fs.readFileSync(file, 'utf8'));
  } else if (verb === 'drop') {
    fs.unlinkSync(file);
  } else {
    if (!fs.existsSync(dirname(file))) fs.mkdirSync(dirname(file));
    fs.writeFileSync(file, text);
  }
}

module.exports = ({ method, path, query, body }) => {
  if (path === '/languages') return [200, '@{languages}\n'];
  if (path === '/progress') return [200, `${query.lang}: in review\n`];
  if (path !== '/@{route}') return [404, 'no such page\n'];
  if (method !== 'PUT') return [405, 'send a pack with PUT\n'];
  const entries = entriesOf(body);
  const shown = [];
  for (const entry of entries) apply(entry, query.mode, shown);
  return [200, `entries received: ${entries.length}\n${shown.join('')}`];
};
