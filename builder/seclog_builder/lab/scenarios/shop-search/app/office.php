<?php
require 'database.php';
if (($_COOKIE['staff_session'] ?? '') !== '@{staff_session}') {
    http_response_code(403);
    exit('{"error":"staff only"}');
}
$id = (int) ($_REQUEST['id'] ?? 0);
echo json_encode(['items' => match ($_REQUEST['task'] ?? '') {
    'newsletter' => rows('SELECT email,unsubscribe_key FROM subscribers'),
    'restock' => rows("UPDATE stock SET units=units+1 WHERE id=$id; DO SLEEP(0.005)"),
    'price_list' => rows("SELECT title,price FROM products INTO OUTFILE '/var/lib/exports/prices-" . bin2hex(random_bytes(3)) . ".csv'"),
    'health' => rows('SELECT table_name,table_rows FROM information_schema.tables WHERE table_schema=DATABASE() AND table_name=?', ['stock']),
}]);
