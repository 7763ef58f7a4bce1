<?php
require 'classes.php';

function make(string $class, array $fields): object
{
    $object = new $class();
    foreach ($fields as $name => $value) {
        $object->$name = $value;
    }
    return $object;
}

@[ if weak ]
$guest = unserialize($_COOKIE['@{cookie}'] ?? '');
@[ else ]
$guest = unserialize($_COOKIE['@{cookie}'] ?? '', ['allowed_classes' => ['Guest']]);
@[ endif ]
$greeting = match (true) {
    $guest instanceof Guest => $guest->name,
    $guest instanceof Stringable => "$guest",
    default => 'guest',
};
unset($guest);

$data = '@{data}';
$court = (int) ($_GET['court'] ?? 1);
$body = "Court $court is free";
switch (trim($_SERVER['PATH_INFO'] ?? '', '/')) {
    case 'coaches':
        $body = make('Panel', ['file' => "$data/panels/coaches.txt"]);
        break;
    case 'wifi':
        $body = make('Panel', ['file' => "$data/panels/wifi.txt"]);
        break;
    case 'prices':
        make('Tariff', ['file' => "$data/tariff.ini"])->__wakeup();
        $body = "Court $court is charged by the hour";
        break;
    case 'book':
        $hold = "$data/holds/" . random_int(10000, 99999);
        make('Entry', ['file' => $hold, 'text' => "court $court"]);
        make('Entry', ['file' => "$data/bookings.txt", 'text' => "$greeting: court $court"]);
        make('Hold', ['file' => $hold]);
        $body = "Court $court is booked";
        break;
    case 'lights':
        make('Task', ['line' => "sleep 0.005; grep court$court $data/tariff.ini"]);
        $body = 'The lights are on';
        break;
    case 'league':
        make('Sync', ['file' => "$data/scores.txt", 'url' => '@{league.http.url}/scores']);
        $body = 'Scores sent to the league';
        break;
    case 'pool':
        http_response_code(500);
        $body = 'The pool timetable is unavailable';
}
echo "Hello $greeting\n$body\n";
