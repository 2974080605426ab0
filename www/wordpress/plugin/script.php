<?php
// The tag that loads the element.

namespace Daldosa;

defined('ABSPATH') || exit;

/**
 * The script finds its other files from its own address. Optimisers copy and join the scripts in
 * WordPress's queue, so it stays out of that.
 */
function print_script(): void
{
    wp_print_script_tag([
        'type' => 'module',
        'src' => add_query_arg('ver', built('build'), address_of('daldosa.js')),
        'id' => 'daldosa-js',
        // Others rewrite the finished page, and pass over a tag with their own mark.
        'data-noptimize' => '1', // Autoptimize
        'data-no-optimize' => '1', // LiteSpeed Cache
        'data-no-minify' => '1', // WP Rocket
        'data-jetpack-boost' => 'ignore',
        'data-cfasync' => 'false', // Cloudflare's Rocket Loader
    ]);
}
