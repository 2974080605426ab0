figure-pause = Pause
figure-play = Play
figure-crop = Only holes { $first } to { $last } are shown.
figure-label = At { $hole }: { $text }.
figure-loop = These moves are played over and over:

studio-tool-loop = Move
studio-tool-crop = Close-up
studio-tool-label = Label
studio-help-loop = Drag a peg to a hole, or tap one and then the other. The reader sees the moves over and over.
studio-help-crop = Drag across the holes that the reader should see, or tap the first and the last.
studio-help-label = Tap a hole, and write its words.
figure-crop-end = Tap the last hole to show.
figure-uncrop = Show the whole boat
figure-label-field = Words for { $hole }
figure-bad-loop = The loop cannot be played.
figure-parts = m1: Stern; m13: Prow; a8: Red’s home row; b8: White’s home row; m4: Middle row
