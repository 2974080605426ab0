// The history page's pictures, each with its caption and its downloads.

import { html, type Html } from '../html.ts';
import { imageTag, prose, type Image, type Material } from './parts.ts';
import { dicePlate } from './pictures/dice.ts';
import { mapPlate } from './pictures/map.ts';
import { pegsPlate } from './pictures/pegs.ts';
import { plateFile } from './pictures/plate.ts';
import { timelinePlate } from './pictures/timeline.ts';

const plates = { map: mapPlate, timeline: timelinePlate, pegs: pegsPlate, dice: dicePlate };
type PlateName = keyof typeof plates;

/** The page's script makes the PNG from the link beside its button. */
function downloads({ language, t }: Material, name: PlateName, { address }: Image): Html {
  const label = (format: string) => t('download-as', { title: t(`${name}-title`), format });
  return html`<p class="downloads">
    <span>${t('download')}</span>
    <a href="${address}" download="daldosa-${name}-${language}.svg" aria-label="${label('SVG')}"
      >SVG</a
    >
    <button type="button" aria-label="${label('PNG')}">PNG</button>
    <span role="alert" data-failure="${t('download-failed')}"></span>
  </p>`;
}

/** `shown` takes the picture's place on the page, and leaves it only as a download. */
export function exhibit(material: Material, name: PlateName, shown?: Html): Html {
  const { language, t, publish } = material;
  const plate = plates[name](t);
  const image = publish(`${name}-${language}`, plateFile(plate, language));
  return html`<figure class="${shown ? 'listed' : 'exhibit'}">
    ${shown ?? imageTag(image, plate.alt)}
    <figcaption>
      ${!shown && html`<p>${prose(t(`${name}-caption`))}</p>`} ${downloads(material, name, image)}
    </figcaption>
  </figure>`;
}
