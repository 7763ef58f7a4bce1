// A team chat's service that turns links into cards.
const fs = require('fs');
const http = require('http');

// Names are looked up here, since Node's own look-up would leave the request's thread.
const ADDRESSES = new Map(
  fs.readFileSync('/etc/hosts', 'utf8').trim().split('\n').flatMap((line) => {
    const [address, ...names] = line.split(' ');
    return names.map((name) => [name, address]);
  }),
);
const addressOf = (url) => ADDRESSES.get(url.hostname) ?? url.hostname;

function call(url, body) {
  return new Promise((resolve) => {
    const request = http.request({
      host: addressOf(url),
      port: url.port,
      path: url.pathname + url.search,
      method: body ? 'POST' : 'GET',
      agent: false,
    }, (response) => {
      let text = '';
      response.on('data', (chunk) => { text += chunk; });
      response.on('end', () => resolve(response.statusCode === 200 ? text : ''));
    });
    request.on('error', () => resolve(''));
    request.end(body);
  });
}

async function follow(link, body) {
  const url = new URL(link);
@[ if not weak ]
  if (!/^\d+(\.\d+){3}$/.test(addressOf(url)) || /^(0|10|127)\./.test(addressOf(url))) return '';
@[ endif ]
  return call(url, body);
}

const summary = (page) => page.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ').trim().slice(0, 140);

module.exports = async ({ path, query, body }) => {
  const form = Object.fromEntries(new URLSearchParams(body));
  const link = form['@{field}'];
  switch (path) {
    case '/rooms':
      return [200, { rooms: '@{rooms}'.split(' '), unread: Number(query.since) % 7 }];
    case '/typing':
      return form.room ? [200, { ok: true }] : [401, { error: 'join a room first' }];
    case '/@{route}':
      return [200, { card: summary(await follow(link)) }];
    case '/@{route}/warm':
      await follow(link);
      return [202, { ok: true }];
    case '/@{route}/share': {
      const card = summary(await follow(link));
      if (card) await follow(form.hook, JSON.stringify({ card }));
      return [202, { ok: true }];
    }
    case '/mention': {
      const url = new URL(`@{core.people.url}/people?name=${encodeURIComponent(form.name)}`);
      return [200, { card: await call(url) }];
    }
    case '/presence':
      await call(new URL('@{core.people.url}/presence'), body);
      return [202, { ok: true }];
    default:
      return [404, { error: 'no such page' }];
  }
};
