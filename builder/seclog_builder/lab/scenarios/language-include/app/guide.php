<?php
chdir('@{packs}');
// English stands in for whatever a pack lacks.
include 'en.inc';
$pack = $_GET['@{field}'] ?? $_COOKIE['@{field}'] ?? '';
@[ if not weak ]
if (!in_array($pack, ['de.inc', 'fr.inc', 'pt/BR.inc', 'es/MX.inc'], true)) {
    $pack = '';
}
@[ endif ]
if ($pack !== '') {
    include $pack;
}
$room = (int) ($_GET['room'] ?? 1);
if ($room > @{rooms}) {
    http_response_code(404);
    exit("<p>This room is being rehung.</p>\n");
}
echo "<h1>$welcome</h1><p>Room $room</p>\n";
