// An operators' service that trusts whoever can reach it.
const fs = require('fs');

module.exports = ({ path, query }) => {
  switch (path) {
    case '/@{vault}/database':
    case '/@{vault}/signing':
      return [200, fs.readFileSync(`/var/lib/control/${path.split('/').pop()}`, 'utf8')];
    case '/admin/nodes':
      return [200, fs.readFileSync('/var/lib/control/nodes', 'utf8')];
    case '/admin/operators/add':
      fs.appendFileSync('/var/lib/control/operators', `${query.name} ${query.role}\n`);
      return [200, ''];
    case '/admin/audit/clear':
      fs.writeFileSync('/var/lib/control/audit-trail', `cleared up to ${query.upto}\n`);
      return [200, ''];
    default:
      return [200, ''];
  }
};
