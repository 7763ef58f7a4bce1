<?php
// The render queue's buttons. Each runs a fixed command; only a shot's number comes from outside.
$shot = (int) ($_GET['shot'] ?? 0);
$commands = [
    'frames' => "cat @{shots}/$shot.job",
    'worker' => 'id -un',
    'slots' => 'grep -v ^# /etc/farm/queue.conf',
    'approve' => "echo approved >>@{shots}/notes/approval-$shot.txt",
    'review' => "curl -so /dev/null -d @@{shots}/$shot.job @{review.http.url}/dailies",
];
echo shell_exec($commands[$_GET['do']]);
