<?php
$folder = '/var/lib/reports';
if (!isset($_REQUEST['name'])) {
    exit(json_encode(array_map('basename', glob("$folder/*.csv"))));
}
$file = "$folder/" . basename($_REQUEST['name']) . '.csv';
if (isset($_POST['send'])) {
    exec('curl -so /dev/null --data-binary @' . escapeshellarg($file) . ' @{partner.http.url}/inbox');
    exit("report sent to the carrier\n");
}
header('Content-Type: text/csv');
echo file_get_contents($file);
