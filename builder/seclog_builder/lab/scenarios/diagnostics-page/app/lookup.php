<?php
$name = $_REQUEST['@{field}'] ?? '';
@[ if weak ]
$answer = shell_exec("getent hosts $name");
@[ else ]
$answer = preg_match('/^[a-z0-9.-]+$/', $name) ? shell_exec("getent hosts $name") : '';
@[ endif ]
echo '<pre>' . htmlspecialchars($answer ?: 'no such host') . "</pre>\n";
