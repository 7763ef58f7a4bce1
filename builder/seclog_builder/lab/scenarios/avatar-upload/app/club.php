<?php
$member = $_COOKIE['member'] ?? '';
if (!preg_match('/^([a-z]+)\.[0-9a-f]{12}$/', $member, $parts)) {
    http_response_code(401);
    exit("Your visit has timed out. Please sign in again.\n");
}
$picture = "@{root}/@{folder}/$parts[1].gif";
$copy = '@{data}/previews/' . random_int(1000, 9999) . '.gif';
switch ($_REQUEST['do'] ?? '') {
    case 'preview':
        system("cp $picture $copy && stat -c '%s bytes' $copy; rm $copy");
        break;
    case 'publish':
        system("curl -s -H Expect: -T $picture @{cdn.http.url}/faces/");
        break;
    case 'refresh':
        system("sleep 0.005; curl -so /dev/null @{cdn.http.url}/purge");
        echo "Refreshed.\n";
        break;
    case 'rota':
        system('cat @{data}/rota.txt');
        break;
    case 'card':
        echo "uid=" . crc32($member) % 900 . "($parts[1]) groups=rowing,social\n";
        break;
}
