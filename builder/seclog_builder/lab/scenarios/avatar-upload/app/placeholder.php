<?php
// Answers for a missing picture with nothing, so that the member's initials show through.
header('Content-Type: image/gif');
