# Node's own HTTP server around one module, with an access log. The module exports a function from
# a request to `[status, body]`, or to a promise of that. A body that is not text is sent as JSON.
needs: {node: nodejs, setpriv: util-linux}
ports: [3000, 3001, 4000, 5000, 8080]
settings:
  main: /srv/app/index.js
  user: www-data
files:
  /opt/node/serve.js: |
    const fs = require('fs');
    const http = require('http');
    const [main, port] = process.argv.slice(2);
    const handle = require(main);

    async function answer(request, body) {
      try {
        const { pathname: path, searchParams } = new URL(request.url, 'http://localhost');
        const { method, headers } = request;
        return await handle({ method, path, query: Object.fromEntries(searchParams), headers, body });
      } catch (error) {
        return [500, { error: 'internal error' }];
      }
    }

    http.createServer((request, response) => {
      const client = `${request.socket.remoteAddress}:${request.socket.remotePort}`;
      const chunks = [];
      request.on('data', (chunk) => chunks.push(chunk));
      request.on('end', async () => {
        const [status, body] = await answer(request, Buffer.concat(chunks).toString());
        const isText = typeof body === 'string';
        const text = isText ? body : JSON.stringify(body);
        const size = Buffer.byteLength(text);
        response.writeHead(status, {
          'Content-Type': isText ? 'text/plain' : 'application/json',
          'Content-Length': size,
          Connection: 'close',
        });
        response.end(text);
        const time = new Date().toISOString();
        fs.writeSync(1, `${time} ${client} ${request.method} ${request.url} ${status} ${size}\n`);
      });
    }).listen(port, '0.0.0.0');
# Calls made through io_uring would not show in the audit.
start: >-
  UV_USE_IO_URING=0 HOME=/nonexistent
  exec setpriv --reuid=@{user} --regid=@{user} --clear-groups node /opt/node/serve.js @{main} @{port}
housekeeping: [/opt/node/serve.js, "@{main}"]
