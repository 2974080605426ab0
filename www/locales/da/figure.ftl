figure-pause = Pause
figure-play = Afspil
figure-crop = Kun hul { $first } til { $last } vises.
figure-label = Ved { $hole }: { $text }.
figure-loop = Disse træk spilles igen og igen:

studio-tool-loop = Træk
studio-tool-crop = Udsnit
studio-tool-label = Tekst
studio-help-loop = Træk en pind til et hul, eller tryk på pinden og så hullet. Læseren ser trækkene igen og igen.
studio-help-crop = Træk hen over de huller, læseren skal se, eller tryk på det første og det sidste.
studio-help-label = Tryk på et hul, og skriv teksten.
figure-crop-end = Tryk på det sidste hul, der skal vises.
figure-uncrop = Vis hele båden
figure-label-field = Tekst til { $hole }
figure-bad-loop = Trækkene kan ikke spilles.
figure-parts = m1: Agter; m13: Forstævn; a8: Røds hjemmerække; b8: Hvids hjemmerække; m4: Midterrækken
