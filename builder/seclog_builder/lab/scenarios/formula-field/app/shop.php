<?php
$job = '@{data}/jobs/' . basename($_POST['job'] ?? '') . '.txt';
switch ($_POST['do'] ?? '') {
    case 'ticket':
        echo shell_exec('cat ' . escapeshellarg($job));
        break;
    case 'press':
        echo 'Spooler runs as ', shell_exec('id -un');
        break;
    case 'proof':
        exec('grep -q bleed ' . escapeshellarg($job));
        echo "Proof queued.\n";
        break;
    case 'paper':
        echo file_get_contents('@{mill.http.url}/prices.txt');
        break;
    case 'order':
        $post = ['method' => 'POST', 'header' => 'Content-Type: text/plain', 'content' => file_get_contents($job)];
        file_get_contents('@{mill.http.url}/orders', false, stream_context_create(['http' => $post]));
        echo "Paper ordered.\n";
        break;
    case 'save':
        file_put_contents('@{data}/formulas/' . basename($_POST['name']) . '.txt', $_POST['@{field}']);
        echo "Formula saved.\n";
        break;
    case 'terms':
        readfile('@{data}/terms.ini');
        break;
    default:
        http_response_code(403);
        echo "Your basket has expired.\n";
}
