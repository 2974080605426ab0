<?php
// What the build and the site decide, and an author cannot.

namespace Daldosa;

defined('ABSPATH') || exit;

/** A value that the build has taken from the game's own source. */
function built(string $name)
{
    static $values;
    $values ??= json_decode(file_get_contents(__DIR__ . '/built.json'), true);
    return $values[$name];
}

/** The address of a file in the carried site. */
function address_of(string $path): string
{
    return plugins_url("site/$path", __FILE__);
}

/** The game's language for a tag or a locale, such as `nb_NO`. */
function language_of(string $tag): string
{
    $code = strtolower(preg_split('/[-_]/', $tag)[0]);
    $code = $code === 'no' ? 'nb' : $code;
    return isset(built('words')[$code]) ? $code : 'en';
}

/** An invited friend lands on the carried game page, so a post must use that page's relay. */
function relay(): ?string
{
    $file = __DIR__ . '/site/relay.txt';
    $text = is_readable($file) ? file_get_contents($file) : '';
    return preg_match('~^(?:\xEF\xBB\xBF)?["\'\s]*(wss?://[^\s"\']+)~im', $text, $match) ? $match[1] : null;
}

function origin_of(string $address): string
{
    return implode('/', array_slice(explode('/', $address), 0, 3));
}

/**
 * A record's full address, or null if it is elsewhere: an author must not send readers to a third
 * party. A relative one starts from the home page, since a post is shown at many addresses.
 */
function own_address(string $src): ?string
{
    if (!preg_match('~^([a-z][a-z0-9+.-]*:|//)~i', $src)) {
        return strpos($src, '/') === 0 ? origin_of(home_url()) . $src : home_url("/$src");
    }
    foreach ([home_url(), wp_get_upload_dir()['baseurl']] as $own) {
        if (stripos($src, origin_of($own) . '/') === 0) {
            return $src;
        }
    }
    return null;
}
