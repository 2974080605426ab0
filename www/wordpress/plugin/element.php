<?php
// The markup that a shortcode becomes.

namespace Daldosa;

defined('ABSPATH') || exit;

const USUAL_HEIGHT = 560;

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

/** What shows without scripts, and in feeds. */
function fallback(string $alt, string $language): string
{
    if ($alt !== '') {
        return escape($alt);
    }
    $words = array_map(__NAMESPACE__ . '\escape', built('words')[$language]);
    $rules = esc_url(address_of("$language/rules.html"));
    return "{$words['needsScripts']} <a href=\"$rules\">{$words['readRules']}</a>";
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
    $attributes['relay'] = relay();
    $attributes['style'] = 'display:block;' . size($values);

    $written = '';
    foreach (array_filter($attributes, 'is_string') as $name => $value) {
        $written .= " $name=\"" . escape($value) . '"';
    }
    return "<daldosa-game$written>" . fallback($attributes['alt'] ?? '', $language) . '</daldosa-game>';
}
