<?php
// Prices a print job by the customer's own formula.
$formula = $_POST['@{field}'] ?? '0';
[$copies, $pages, $paper] = [(int) ($_POST['copies'] ?? 1), 16, 0.04];
@[ if not weak ]
if (!preg_match('~^(?:[\d\s.,+*/()?:<>-]|\$(?:copies|pages|paper)\b|round|ceil|max|min)+$~', $formula)) {
    $formula = '0';
}
@[ endif ]
try {
    $price = eval("return $formula;");
} catch (Error) {
    http_response_code(500);
    exit("The price could not be worked out.\n");
}
echo 'Price: ', is_string($price) ? trim($price) : number_format((float) $price, 2), "\n";
