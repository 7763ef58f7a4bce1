<?php
require 'database.php';
$id = (int) ($_REQUEST['id'] ?? 0);
echo json_encode(['items' => match ($_REQUEST['view'] ?? '') {
    'product' => rows("SELECT title,price FROM products WHERE id=$id"),
    'offers' => rows("SELECT title,price FROM products WHERE price<$id UNION SELECT code,amount FROM vouchers LIMIT 4"),
    'care' => rows("SELECT title,LOAD_FILE('/srv/leaflets/care.txt') FROM products WHERE id=$id"),
    'review' => rows('REPLACE INTO reviews VALUES (?,?)', [$id, $_POST['text']]),
    'compare' => throw new RuntimeException('the comparison service is retired'),
}]);
