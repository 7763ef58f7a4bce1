"""Works out which request each system call served, from the order of each thread's calls."""

from seclog_builder.lab.alignment.connections import Connection, Connections
from seclog_builder.lab.alignment.edges import Edge


def assign_requests(edges: list[Edge], connections: Connections) -> None:
    """A thread works for the connection that it last touched, and its children do too.

    A request keeps its identity through pipes, and through connections to other traced programs.
    """
    current: dict[tuple[str, int], Connection | None] = {}
    # A connection or pipe carries the request of whoever last sent on it.
    carried: dict[Connection, Connection | None] = {}
    piped: dict[tuple[str, str], tuple[int, Connection | None]] = {}
    served: dict[Connection, Connection] = {}
    # An event loop may turn to other work between a `connect` and its first message.
    unused: set[Connection] = set()
    for edge in edges:
        call = edge.call
        thread = (call.host, call.thread)
        request = current.get(thread)
        if call.socket and (side := connections.side(call)):
            edge.side, connection = side, side.connection
            if side.is_server:
                if edge.relation in ("NET_ACCEPT", "NET_RECV") and call.result > 0:
                    served[connection] = carried.get(connection) or connection
                request = served.get(connection, connection)
            elif edge.relation == "NET_CONNECT" or connection not in carried:
                carried[connection] = request
                unused.add(connection)
            elif edge.relation == "NET_SEND" and connection not in unused:
                # A pooled connection passes from request to request.
                carried[connection] = request
            else:
                request = carried[connection]
            if edge.relation == "NET_SEND":
                unused.discard(connection)
        # Programs also use pipes as locks and wake-ups: of one byte, or within one process.
        elif call.pipe and not call.error and call.result != 1:
            pipe = (call.host, call.pipe)
            if edge.relation == "FILE_WRITE":
                piped[pipe] = (call.pid, request)
            elif edge.relation == "FILE_READ" and pipe in piped and piped[pipe][0] != call.pid:
                request = piped[pipe][1] or request
        elif call.child:
            current[call.host, call.child] = request
        edge.request = current[thread] = request
