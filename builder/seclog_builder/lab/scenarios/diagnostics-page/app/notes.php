<?php
$number = random_int(1000, 9999);
file_put_contents("/var/lib/notes/$number.txt", $_POST['text'] . "\n");
echo "saved note $number\n";
