<?php
// A shared link names this folder, and a server set up for WordPress may look only for index.php.

header('Content-Type: text/html; charset=utf-8');
header('Cache-Control: no-cache');
readfile(__DIR__ . '/index.html');
