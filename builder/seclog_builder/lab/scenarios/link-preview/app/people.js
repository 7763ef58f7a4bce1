// The staff directory, which the chat is meant to call.
const fs = require('fs');

module.exports = ({ path, query, body }) => {
  if (path === '/presence') {
    fs.appendFileSync('/var/lib/people/presence', `${body}\n`);
    return [200, 'saved'];
  }
  const cards = fs.readFileSync('/var/lib/people/cards', 'utf8').split('\n');
  const card = cards.find((each) => each.startsWith(`user=${query.name} `));
  return card ? [200, card] : [404, 'nobody of that name'];
};
