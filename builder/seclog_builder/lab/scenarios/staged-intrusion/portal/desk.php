<?php
// The control desk's buttons. Each runs a fixed command; only a feeder's number comes from outside.
$feeder = (int) ($_POST['feeder'] ?? 0);
$upkeep = 'curl -s 127.0.0.1:@{portal.upkeep.port}/jobs';
$historian = 'curl -su @{historian_login} @{historian.agent.url}/jobs';
$dispatch = 'curl -su @{dispatch_login} @{dispatch.agent.url}/jobs';
$commands = [
    'about' => 'id -un; cat /etc/@{suite}/portal.conf',
    'link-status' => 'nc -z @{partner.address} @{partner.http.port}',
    'on-call' => 'grep -v retired /etc/@{suite}/on-call',
    'refresh-weather' => 'curl -so /var/tmp/weather.txt @{partner.http.url}/weather.txt',
    'report-outages' => 'curl -so /dev/null -T /var/lib/outages.csv @{partner.http.url}/regulator/',
    'clear-preview' => "touch /var/tmp/preview-$feeder; rm /var/tmp/preview-$feeder",
    'schedule-reading' => "$upkeep/schedule -d $feeder",
    'service-status' => "$upkeep/status -d $feeder",
    'load-history' => "$historian/history -d $feeder",
    'archive-history' => "$historian/archive -d $feeder",
    'switching-plan' => "$dispatch/plan -d $feeder",
];
$command = $commands[$_POST['task'] ?? ''] ?? null;
if ($command === null) {
    http_response_code(403);
    exit("That task needs a shift leader.\n");
}
echo shell_exec($command);
