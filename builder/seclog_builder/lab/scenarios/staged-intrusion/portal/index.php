<?php
// Also answers for every attachment that does not exist.
if (str_starts_with($_SERVER['REQUEST_URI'], '/@{uploads}/')) {
    exit("Nothing is filed under that name.\n");
}
echo "@{organisation} grid contractors: " . random_int(0, 9) . " planned outages today\n";
