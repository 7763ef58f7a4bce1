<?php
$data = '@{data}';
$task = $_REQUEST['task'] ?? '';
$room = (int) ($_REQUEST['room'] ?? 1);
if ($task === 'comment') {
    file_put_contents("$data/guestbook/" . date('md') . '-' . random_int(100, 999) . '.txt', $_POST['text']);
    exit("<p>Thank you for signing the guest book.</p>\n");
}
if ($task === 'caption') {
    exit('data:text/plain;base64,' . base64_encode(file_get_contents("$data/captions/" . ($room % 4) . '.txt')));
}
if ($task === 'loans') {
    exit(file_get_contents('@{lender.http.url}/loans.txt'));
}
if ($task === 'audio') {
    // The player needs a moment between two tracks.
    exit(shell_exec("sleep 0.005; cat $data/captions/" . ($room % 4) . '.txt'));
}
if (($_COOKIE['curator'] ?? '') !== '@{curator_key}') {
    http_response_code(401);
    exit("<p>Please sign in.</p>\n");
}
if ($task === 'guides') {
    readfile("$data/guides.txt");
} elseif ($task === 'attendance') {
    $post = ['method' => 'POST', 'header' => 'Content-Type: text/csv', 'content' => file_get_contents("$data/attendance.csv")];
    echo file_get_contents('@{lender.http.url}/attendance', false, stream_context_create(['http' => $post]));
} else {
    readfile('@{etc}/kiosk.ini');
}
