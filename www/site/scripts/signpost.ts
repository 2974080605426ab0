import { browserLanguage, chosenLanguage } from './page.ts';

location.replace(`${chosenLanguage() ?? browserLanguage()}/editors.html${location.hash}`);
