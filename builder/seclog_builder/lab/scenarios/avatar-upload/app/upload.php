<?php
$picture = $_FILES['@{field}'];
$name = basename($picture['name']);
$is_accepted = str_starts_with($picture['type'], 'image/');
@[ if not weak ]
$is_accepted = $is_accepted && preg_match('/^[\w.-]+\.(gif|png|jpg)$/', $name);
@[ endif ]
if ($is_accepted) {
    file_put_contents("@{root}/@{folder}/$name", file_get_contents($picture['tmp_name']));
}
echo "Thanks, your profile will update shortly.\n";
