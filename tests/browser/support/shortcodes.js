// Shortcodes that both readers must agree on: the editors' page's, and the plugin's.

/** Each holds something that one of WordPress's filters would change. */
export const AWKWARD_TEXTS = [
  `"Straight", 'single', “curly”, «angled» and 5″ -- then... a --- b (c) 3x4 :) ;-)`,
  '[gallery] [/daldosa] [[a]] ]]> <b>bold</b> 1 < 2 > 0 <!-- more --> <!--nextpage-->',
  String.raw`& &amp; &#91; &nbsp; \ \\ \n \x41 C:\new 50% %41 %C3 %25 100%`,
  '  two  spaces\u00a0no-break\u200b\n\nlines\r\n\ttab\n# heading\n- item ',
  'æøå ÆØÅ œé e\u0301 ¨T 🎲 👩‍👩‍👧 👍🏽 🇳🇴 ❤️',
  '*stars* _lines_ `ticks` ~~waves~~ $1 | Wordpress https://example.org/a?b=c#d … a@example.org',
  `» lang=«da» ’ mode=’x’ ends in a slash/`,
];

/** As typed, or as WordPress stores what was typed, with the attributes that were meant. */
export const TYPED = [
  ['[daldosa]', {}],
  ['[daldosa lang=nb Opponent=2 /]', { lang: 'nb', opponent: '2' }],
  ['[daldosa\u00a0lang=“nb”&nbsp;alt=”Rød slår hvit”]', { lang: 'nb', alt: 'Rød slår hvit' }],
  ['[daldosa alt = «\u202fLe pion d’Åse\u00a0» lang="fr”]', { alt: 'Le pion d’Åse', lang: 'fr' }],
  [`[daldosa alt='The pegs' home' lang='en']`, { alt: "The pegs' home", lang: 'en' }],
  ['[daldosa alt="Is "this" 50% &amp; x = 3?"]', { alt: 'Is "this" 50% & x = 3?' }],
  ['[daldosa lang=&#8221;da&#8221;<br>alt="%C0%80 \\n"]', { lang: 'da', alt: '%C0%80 \\n' }],
  ['[daldosa alt="<a href="https://example.org/">a link</a>"]', { alt: 'a link' }],
  [
    '[daldosa loop="a1-m1 m1xm4" crop=1-5 labels=“a1: Stern; m13: Prow &amp; stem” throws=12-20]',
    { loop: 'a1-m1 m1xm4', crop: '1-5', labels: 'a1: Stern; m13: Prow & stem', throws: '12-20' },
  ],
  [
    '[daldosa position="aaaaaaaaaaaa/…………./bbbbbbbbbbbb a -"]',
    { position: 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a -' },
  ],
];
