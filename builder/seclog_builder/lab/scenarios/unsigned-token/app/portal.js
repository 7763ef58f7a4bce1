// A lending library's staff portal. A cookie holds the user's claims and their signature.
const crypto = require('crypto');
const net = require('net');
const { execFileSync } = require('child_process');

function claimsOf(cookie = '') {
  const token = cookie.replace('@{cookie}=', '');
  const claims = Object.fromEntries(token.split('|').map((each) => each.split(':')));
@[ if weak ]
  if (claims.alg?.toLowerCase() === 'none') return claims;
@[ endif ]
  const signed = token.split('|sig:')[0];
  const signature = crypto.createHmac('sha256', '@{key}').update(signed).digest('hex');
  return claims.sig === signature.slice(0, 24) ? claims : { role: 'guest' };
}

// Sends commands to Redis, and returns the strings in its replies.
function redis(...commands) {
  const words = commands.flat();
  if (!words.every((word) => /^[\w:.@-]+$/.test(word))) throw new Error('bad name');
  return new Promise((resolve, reject) => {
    const socket = net.connect(@{store.redis.port}, '@{store.address}');
    socket.write(commands.map((each) => `${each.join(' ')}\r\n`).join(''));
    socket.on('error', reject);
    socket.once('data', (reply) => {
      socket.destroy();
      resolve(reply.toString().split('\r\n').filter((line) => /^\w/.test(line)));
    });
  });
}

function knock(host, port) {
  return new Promise((resolve) => {
    const socket = net.connect(Number(port), host, () => { socket.destroy(); resolve(); });
    socket.on('error', resolve);
  });
}

const change = (key, ...fields) => redis(['HSET', key, ...fields], ['HGETALL', key]);
const ADMIN = {
  home: () => ({ ok: true }),
  member: async ({ card }) => ({ record: await redis(['HGETALL', `member:${card}`]) }),
  integration: async ({ name }) => ({ record: await redis(['HGETALL', `integration:${name}`]) }),
  grant: async ({ login, role }) => ({ record: await change(`staff:${login}`, 'role', role, 'login', login) }),
  fines: async ({ card, owed }) => ({ record: await change(`fines:${card}`, 'owed', owed, 'card', card) }),
  async printer({ host, port }) {
    await knock(host, port);
    return { ok: true };
  },
  task({ name }) {
    if (!/^[a-z-]+$/.test(name)) throw new Error('bad name');
    execFileSync(`/usr/local/bin/${name}`, { stdio: 'ignore' });
    return { ok: true };
  },
};

module.exports = async ({ path, query, headers, body }) => {
  const { role } = claimsOf(headers.cookie);
  const form = { ...query, ...Object.fromEntries(new URLSearchParams(body)) };
  const [, area, page] = path.split('/');
  if (area === 'hours') return [200, { open: '09:00', close: '18:30' }];
  if (area === 'loans') {
    if (role === 'guest') return [401, { error: 'sign in' }];
    return [200, { record: await redis(['HGETALL', `title:${form.title}`]) }];
  }
  if (area !== '@{area}' || !Object.hasOwn(ADMIN, page)) return [404, { error: 'not found' }];
  // Anyone else is shown the sign-in page, with its public banner.
  if (role !== 'admin') {
    return [200, { page: 'sign-in', as: role, banner: await redis(['GET', 'public:banner']) }];
  }
  return [200, await ADMIN[page](form)];
};
