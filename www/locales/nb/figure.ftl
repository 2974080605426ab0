figure-pause = Pause
figure-play = Spill av
figure-crop = Bare hull { $first } til { $last } vises.
figure-label = Ved { $hole }: { $text }.
figure-loop = Disse trekkene spilles om og om igjen:

studio-tool-loop = Trekk
studio-tool-crop = Utsnitt
studio-tool-label = Tekst
studio-help-loop = Dra en pinne til et hull, eller trykk på pinnen og så hullet. Leseren ser trekkene om og om igjen.
studio-help-crop = Dra over hullene leseren skal se, eller trykk på det første og det siste.
studio-help-label = Trykk på et hull, og skriv teksten.
figure-crop-end = Trykk på det siste hullet som skal vises.
figure-uncrop = Vis hele båten
figure-label-field = Tekst til { $hole }
figure-bad-loop = Trekkene kan ikke spilles.
figure-parts = m1: Akter; m13: Baug; a8: Røds hjemmerad; b8: Hvits hjemmerad; m4: Midtraden
