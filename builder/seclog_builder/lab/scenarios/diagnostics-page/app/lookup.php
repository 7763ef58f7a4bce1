<?php
$name = $_REQUEST['@{field}'] ?? '';
@[ if weak ]
$answer = shell_exec("getent hosts $name");
@[ else ]
$answer = '';
if (preg_match('/^[a-z0-9.-]+$/', $name)) {
    $process = proc_open(['/usr/bin/getent', 'hosts', $name], [1 => ['pipe', 'w']], $pipes);
    $answer = stream_get_contents($pipes[1]);
}
@[ endif ]
echo '<pre>' . htmlspecialchars($answer ?: 'no such host') . "</pre>\n";
