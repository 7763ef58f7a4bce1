<?php
set_exception_handler(function () {
    http_response_code(500);
    echo '{"error":"please try again"}';
});
header('Content-Type: application/json');
$db = new PDO('mysql:host=@{db.address};port=@{db.sql.port};dbname=@{schema}', 'storefront', '@{db_password}', [
    PDO::ATTR_PERSISTENT => true,
    PDO::ATTR_DEFAULT_FETCH_MODE => PDO::FETCH_NUM,
]);

function rows(string $sql, array $values = []): array
{
    global $db;
    $statement = $db->prepare($sql);
    $statement->execute($values);
    $rows = $statement->fetchAll();
    while ($statement->nextRowset()) {
        if ($statement->fetchAll()) {
            throw new UnexpectedValueException('more than one result');
        }
    }
    return $rows;
}
