<?php
// Reads a shortcode by the patterns and in the steps of www/site/shortcode.ts.

namespace Daldosa;

defined('ABSPATH') || exit;

function pattern(string $name): string
{
    return '~' . built('syntax')[$name] . '~iu';
}

function decode(string $name, string $value): string
{
    $dotted = $name === 'position' ? str_replace('…', '...', $value) : $value;
    return preg_replace_callback(pattern('escape'), function ($escape) {
        $character = rawurldecode($escape[0]);
        $is_utf8 = preg_match('//u', $character);
        return $is_utf8 ? $character : $escape[0];
    }, $dotted);
}

/** The values by name, from the text between `[daldosa` and `]`. */
function read_shortcode(string $text): array
{
    $untagged = preg_replace([pattern('link'), pattern('lineBreak')], ['', ' '], $text) ?? '';
    $unescaped = html_entity_decode($untagged, ENT_QUOTES | ENT_HTML5, 'UTF-8');
    $plain = preg_replace(pattern('spaces'), ' ', $unescaped);
    preg_match_all(pattern('attribute'), $plain, $matches, PREG_SET_ORDER);
    $values = [];
    foreach ($matches as $match) {
        $name = strtolower($match[1]);
        // PHP leaves out the groups after the one that matched.
        $values[$name] = decode($name, end($match));
    }
    return $values;
}
