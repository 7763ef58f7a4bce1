<?php
require 'database.php';
$term = $_REQUEST['@{field}'] ?? '';
@[ if weak ]
$found = rows("SELECT title,price FROM products WHERE title LIKE '%$term%'");
@[ else ]
$found = rows('SELECT title,price FROM products WHERE title LIKE ?', ["%$term%"]);
@[ endif ]
echo json_encode(['items' => $found], JSON_UNESCAPED_SLASHES);
