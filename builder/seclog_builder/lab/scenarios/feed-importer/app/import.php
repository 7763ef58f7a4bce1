<?php
header('Content-Type: text/plain');
$agents = ['@{agency}' => '@{agent.http.url}/listings.xml'];
$xml = isset($_GET['agent']) ? file_get_contents($agents[$_GET['agent']]) : file_get_contents('php://input');
libxml_use_internal_errors(true);
@[ if weak ]
$home = simplexml_load_string($xml, options: LIBXML_NOENT | LIBXML_DTDLOAD);
@[ else ]
$home = simplexml_load_string($xml, options: LIBXML_NONET);
@[ endif ]
if ($home === false || !isset($home->rent)) {
    http_response_code(422);
    exit("0 listings: a home needs a title and a rent\n");
}
$title = trim($home->title);
if (isset($home->postcode)) {
    $title .= ', ' . trim(file_get_contents('@{office.api.url}/areas/' . urlencode($home->postcode)));
}
if (isset($home->terms)) {
    $title .= "\n" . file_get_contents('@{etc}/terms/' . ($home->terms == 'short' ? 'short' : 'long') . '.txt');
}
if (($_GET['mode'] ?? '') !== 'publish') {
    exit("preview: $title\nrent: $home->rent\n");
}
if ($title !== '') {
    file_put_contents('@{root}/homes/' . random_int(10000, 99999) . '.txt', "$title\n");
}
echo "feed processed\n";
