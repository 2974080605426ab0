figure-pause = Pause
figure-play = Spel av
figure-crop = Berre hol { $first } til { $last } er viste.
figure-label = Ved { $hole }: { $text }.
figure-loop = Desse trekka blir spela om att og om att:

studio-tool-loop = Trekk
studio-tool-crop = Utsnitt
studio-tool-label = Tekst
studio-help-loop = Dra ein pinne til eit hol, eller trykk på pinnen og så holet. Lesaren ser trekka om att og om att.
studio-help-crop = Dra over hola lesaren skal sjå, eller trykk på det første og det siste.
studio-help-label = Trykk på eit hol, og skriv teksten.
figure-crop-end = Trykk på det siste holet som skal visast.
figure-uncrop = Vis heile båten
figure-label-field = Tekst til { $hole }
figure-bad-loop = Trekka kan ikkje spelast.
figure-parts = m1: Akter; m13: Baug; a8: Heimerada til raud; b8: Heimerada til kvit; m4: Midtrada
