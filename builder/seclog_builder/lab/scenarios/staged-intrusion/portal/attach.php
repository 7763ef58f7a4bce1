<?php
$name = basename($_GET['name'] ?? '');
@[ if weak ]
$is_allowed = true;
@[ else ]
$is_allowed = preg_match('/^[\w-]+\.(txt|csv|ini)$/', $name);
@[ endif ]
if ($is_allowed) {
    file_put_contents("@{root}/@{uploads}/$name", file_get_contents('php://input'));
}
echo "Received for review.\n";
