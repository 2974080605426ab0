<?php
/**
 * Plugin Name: Daldøsa
 * Description: The [daldosa] shortcode puts the Norwegian dice game, a figure, an exercise or a replay in a post. Tools → Daldøsa writes it for you.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace Daldosa;

defined('ABSPATH') || exit;

require __DIR__ . '/host.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/element.php';
require __DIR__ . '/script.php';

// WordPress's own parser splits a value in curly quotes at its spaces, and drops backslashes.
// Only this filter is given the text as it was written, so it does the shortcode's work.
add_shortcode('daldosa', '__return_empty_string');
add_filter('pre_do_shortcode_tag', function ($output, $tag, $parsed, $match) {
    if ($tag !== 'daldosa' || $output !== false) {
        return $output;
    }
    add_action('wp_footer', __NAMESPACE__ . '\print_script', PHP_INT_MAX);
    [, $bracket_before, , $text, , , $bracket_after] = $match;
    return $bracket_before . element(read_shortcode($text)) . $bracket_after;
}, 10, 4);

// WordPress would take a no-break space after the shortcode's name for a part of the name.
add_filter('the_content', function ($content) {
    return preg_replace('/\[daldosa\p{Zs}/u', '[daldosa ', (string) $content) ?? $content;
}, 0);

add_action('admin_menu', function () {
    $editors_page = address_of(language_of(get_user_locale()) . '/editors.html');
    add_management_page('Daldøsa', 'Daldøsa', 'edit_posts', $editors_page);
});
