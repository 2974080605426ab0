<?php
// The markup that a shortcode becomes.

namespace Daldosa;

defined('ABSPATH') || exit;

const USUAL_HEIGHT = 560;
/** Apache and nginx refuse an address of more than about 8,000 bytes. */
const LONGEST_QUERY = 7500;

/**
 * Unlike `esc_attr`, this keeps a literal `&amp;`. It also hides brackets and line breaks, since a
 * theme may run shortcodes and make paragraphs once more over the finished post.
 */
function escape(string $text): string
{
    return strtr(
        htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8'),
        ['[' => '&#x5B;', ']' => '&#x5D;', "\n" => '&#10;', "\r" => '&#13;']
    );
}

/** Reserves the element's place, so that the post does not jump when the script arrives. */
function size(array $values): string
{
    $height = (int) ($values['height'] ?? 0);
    if ($height > 0) {
        return "height:{$height}px";
    }
    if (($values['mode'] ?? '') !== 'diagram') {
        return 'height:' . USUAL_HEIGHT . 'px';
    }
    return trim($values['crop'] ?? '') === '' ? 'aspect-ratio:17/6' : 'aspect-ratio:4/3';
}

/** What shows until the script has run or if it never does, and in feeds. */
function fallback(array $attributes, string $language): string
{
    if (($attributes['alt'] ?? '') !== '') {
        return escape($attributes['alt']);
    }
    $words = array_map(__NAMESPACE__ . '\escape', built('words')[$language]);
    $query = http_build_query(['lang' => $language] + $attributes, '', '&', PHP_QUERY_RFC3986);
    $links = ['readRules' => "$language/rules.html"];
    if (strlen($query) < LONGEST_QUERY) {
        $links = ['openAlone' => "embed.html?$query"] + $links;
    }
    $anchor = fn ($name, $path) => '<a href="' . escape(address_of($path)) . "\">{$words[$name]}</a>";
    return "{$words['notLoaded']} " . implode(' · ', array_map($anchor, array_keys($links), $links));
}

function element(array $values): string
{
    $attributes = array_intersect_key($values, array_flip(built('attributes')));
    $language = language_of($attributes['lang'] ?? get_locale());
    if (($attributes['src'] ?? '') !== '') {
        $attributes['src'] = own_address($attributes['src']);
        if ($attributes['src'] === null) {
            return '<strong>Daldøsa: ' . escape(built('words')[$language]['foreignRecord']) . '</strong>';
        }
    }
    $fallback = fallback($attributes, $language);
    $attributes['relay'] = relay();
    $attributes['style'] = 'display:block;' . size($values);

    $written = '';
    foreach (array_filter($attributes, 'is_string') as $name => $value) {
        $written .= " $name=\"" . escape($value) . '"';
    }
    return "<daldosa-game$written>$fallback</daldosa-game>";
}
