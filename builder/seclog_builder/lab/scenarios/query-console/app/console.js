// A console over the temperatures of refrigerated stores.
const fs = require('fs');
const { execSync, execFileSync } = require('child_process');

const readings = (unit) => fs.readFileSync(`@{data}/${unit}.csv`, 'utf8');
const named = (text) => (/^[\w-]+$/.test(text) ? text : 'unknown');

function evaluate(expression, series) {
  const functions = {
    mean: () => series.reduce((sum, each) => sum + each) / series.length,
    peak: () => Math.max(...series),
    above: (limit) => series.filter((each) => each > limit),
    last: (count) => series.slice(-count),
  };
@[ if weak ]
  const { mean, peak, above, last } = functions;
  return eval(expression);
@[ else ]
  const call = /^(mean|peak|above|last)\((-?[\d.]*)\)(?:\.toFixed\((\d)\)|\.join\('(.*)'\))?;?$/.exec(expression);
  if (expression.split('(').length !== expression.split(')').length) throw new SyntaxError();
  if (!call) return null;
  const value = functions[call[1]](Number(call[2]));
  if (call[3]) return value.toFixed(Number(call[3]));
  return call[4] ? value.join(call[4]) : value;
@[ endif ]
}

const CHECKS = {
  account: 'id',
  settle: 'sleep 0.01',
  contacts: 'cat @{data}/contacts.txt',
};

module.exports = ({ path, query, body }) => {
  const input = body ? JSON.parse(body) : query;
  const unit = named(input.unit);
  switch (path) {
    case '/api/units':
      return [200, { units: '@{units}'.split(' ') }];
    case '/api/@{route}': {
      const series = readings(unit).trim().split(',').map(Number);
      return [200, { value: evaluate(input['@{field}'], series) ?? null }];
    }
    case '/api/selftest':
      if (!Object.hasOwn(CHECKS, input.check)) return [404, { error: 'no such check' }];
      return [200, { value: execSync(CHECKS[input.check]).toString() || null }];
    case '/api/settings':
      return [200, { value: fs.readFileSync('/etc/@{product}/display.env', 'utf8') }];
    case '/api/annotate':
      fs.writeFileSync(`@{data}/notes/${unit}.txt`, `${input.note}\n`);
      return [200, { value: null }];
    case '/api/submit':
      execFileSync('curl', ['-so', '/dev/null', '--data-binary', `@@{data}/${unit}.csv`, '@{inspector.http.url}/returns/']);
      return [200, { value: null }];
    default:
      return [404, { error: 'not found' }];
  }
};
