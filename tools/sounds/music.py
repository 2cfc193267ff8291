"""The scores, in the notation of `score.py`.

Two themes bind the pieces. The city's opens with a motto of two falling fourths, A–E and G–D, and leans on the chord
a semitone above the tonic before it closes. The river's answers it with rising arpeggios in the relative major.
"""

from tools.sounds import instruments
from tools.sounds.score import Piece, Player, Section

PIANO = Player(instruments.piano, 0, pan=-0.1, echo=0.6)
PIANO_CHORDS = Player(instruments.piano, -5, pan=-0.25, pedal=True)
PIANO_FAR = Player(instruments.piano, -8, pan=0.35, echo=1.3, pedal=True)
CLARINET = Player(instruments.clarinet, -0.5, pan=0.2, echo=0.55)
HORN = Player(instruments.horn, 0, pan=-0.2, echo=0.8)
ACCORDION = Player(instruments.accordion, -1, pan=0.15, echo=0.55)
VIOLINS = Player(instruments.strings, 0, pan=-0.3, echo=0.75)
VIOLAS = Player(instruments.strings, -8, pan=0.25, echo=0.8)
CELLOS = Player(instruments.strings, -2.5, pan=0.3, echo=0.6)
BASSES = Player(instruments.strings, -9, pan=0.05, echo=0.35)
PIZZICATO = Player(instruments.plucked, -5, pan=0.05, echo=0.4)
HARP = Player(instruments.plucked, -8, pan=-0.4, echo=0.6, pedal=True)
BELL = Player(instruments.bell, -9, pan=0.45, echo=1.2)
TIMPANI = Player(instruments.timpani, -9, pan=-0.1, echo=0.6)
SNARE = Player(instruments.snare, -16, pan=-0.35, echo=0.8)

# Dm, Bb, F/A, Gm, Dm/F, Eb, Asus, A
CITY_QUESTION = "A4:2 E4 | F4:1.5 G4:.5 D4 | C5:2 G4 | A4:1.5 Bb4:.5 G4 | F4 A4 D5 | Bb4:2 G4 | E4:1.5 F4:.5 D4 | E4:3"
# Dm, Bb, F/A, Gm, Bb/F, Eb/G, Am, Dm
CITY_ANSWER = (
    "A4:2 E4 | F4:1.5 G4:.5 D4 | C5:2 G4 | A4:1.5 Bb4:.5 D5 | F5:1.5 E5:.5 D5 | Bb4:1.5 A4:.5 G4 | A4:1.5 E4:.5 C4 |"
    "D4:3"
)
ANSWER_CHORDS = "D2 A2 F3 | Bb1 F3 Bb3 | A2 F3 C4 | G2 D3 Bb3 | F2 D3 Bb3 | G2 Eb3 Bb3 | A2 E3 A3 | D2 A2 F3"
ANSWER_BASS = "D2:3 | Bb1:3 | A1:3 | G1:3 | F2:3 | G2:3 | A2:3 | D2:3"
# Bb, C/Bb, Am, Dm, Gm, C, Bb, Asus and A
RIVER = "D4 F4 A4 | G4:2 E4:.5 F4:.5 | E4 G4 C5 | A4:3 | Bb4 D5 F5 | E5:1.5 D5:.5 G4 | A4:1.5 F4:.5 D4 | E4:3"
RIVER_BASS = "Bb1:3 | Bb1:3 | A1:3 | D2:3 | G2:3 | C2:3 | Bb1:3 | A1:3"

# The menu: the city's theme, the river's, and the city's again over a counter-melody.
CITY = Piece(56, 3, (
    Section(0.45, {
        BELL: "D4:3 | r:3 | r:3",
        BASSES: "D2:3 | D2:3 | D2:3",
        VIOLAS: "r:3 | A3:3 | A3:3",
        PIANO_FAR: "r:3 | r A5 E5 | F5:3",
    }),
    Section(0.5, {
        PIANO: CITY_QUESTION,
        PIANO_CHORDS: "D2 A2+F3:2 | Bb1 F3+Bb3:2 | A2 F3+C4:2 | G2 D3+Bb3:2 | F2 D3+A3:2 | Eb2 Bb2+G3:2 |"
                      "A1 E3+A3:2 | A2 E3 C#4",
    }),
    Section(0.58, {CLARINET: CITY_ANSWER, PIANO_CHORDS: ANSWER_CHORDS, BASSES: ANSWER_BASS}),
    Section(0.68, {
        VIOLINS: RIVER,
        VIOLAS: "F3+Bb3:3 | G3+C4:3 | E3+C4:3 | F3+D4:3 | Bb3+D4:3 | G3+E4:3 | F3+Bb3:3 | E3+D4:1.5 E3+C#4:1.5",
        BASSES: RIVER_BASS,
        HARP: "Bb2 F3 D4 | Bb2 G3 E4 | A2 E3 C4 | D3:.5 A3:.5 D4:.5 E4:.5 F4 | G2 D3 Bb3 | C3 G3 E4 | Bb2 F3 D4 |"
              "A2:.5 E3:.5 A3:2",
    }),
    Section(0.66, {
        PIANO: CITY_ANSWER,
        CELLOS: "D3 F3 A3 | Bb3:2 F3 | F3 A3 C4 | D4:2 Bb3 | Bb3:2 F3 | G3 Bb3 Eb4 | C4:2 A3 | F3:3",
        BASSES: ANSWER_BASS,
        TIMPANI: "D2:3 | r:3 | r:3 | r:3 | F2:3 | r:3 | A2:3 | D2:3",
    }),
    Section(0.45, {
        HORN: "A3:2 E3 | F3:1.5 G3:.5 D3 | r:3 | r:3",
        VIOLAS: "D4:3 | D4:3 | Bb3+Eb4:3 | A3+D4:3",
        BASSES: "D2:3 | Bb1:3 | Eb2:3 | D2:3",
        PIANO_FAR: "r:3 | r:3 | r Bb5 G5 | A5:3",
        BELL: "r:3 | r:3 | r:3 | D4:3",
    }),
))  # fmt: skip

# Battle: variations in G minor over a bass of six bars. Gm, Gm/Bb, Eb, Cm, Ab, Dsus and D.
GROUND = "G2:3 D2 | Bb2:3 G2 | Eb2:3 Bb2 | C2:3 G2 | Ab2:3 Eb2 | D2:2 A2:2"
GROUND_HELD = "G2:4 | Bb2:4 | Eb2:4 | C2:4 | Ab1:4 | D2:4"
NIGHT_WATCH = Piece(56, 4, (
    Section(0.5, {PIZZICATO: GROUND, PIANO_FAR: "r:4 | r:2 D5:2 | r:4 | r:2 Eb5:2 | r:4 | r D5 A4:2"}),
    Section(0.52, {
        PIZZICATO: GROUND,
        CELLOS: "G3:2 A3 Bb3 | D4:4 | D4:2 C4 Bb3 | G3:4 | Ab3:2 C4 Ab3 | G3:2 F#3:2",
    }),
    Section(0.6, {
        PIZZICATO: GROUND,
        VIOLAS: "Bb3+D4:4 | G3+D4:4 | G3+Bb3:4 | G3+Eb4:4 | Ab3+C4:4 | A3+D4:4",
        CLARINET: "D5:3 A4 | Bb4:1.5 C5:.5 G4:2 | r G4 Bb4 D5 | Eb5:2 D5 C5 | C5:1.5 Bb4:.5 Ab4 Eb4 | G4:2 F#4:2",
    }),
    Section(0.55, {
        BASSES: GROUND_HELD,
        HARP: "G3 D4 Bb3 D4 | G3 D4 Bb3 D4 | G3 Eb4 Bb3 Eb4 | G3 Eb4 C4 Eb4 | Ab3 Eb4 C4 Eb4 | A3 D4 A3:2",
        PIANO: "r G4 D5:2 | D5:1.5 C5:.5 F5:2 | G5:3 D5 | Eb5:1.5 F5:.5 C5:2 | r C5 Eb5 Ab4 | A4:3 F#4",
    }),
    Section(0.42, {PIANO: "G4:4 | r:4", PIZZICATO: "G2:3 D2 | G2:4", VIOLAS: "G3+D4:4 | G3+D4:4"}),
))  # fmt: skip

# Battle: a bass clarinet in five time and the Phrygian mode, under a piano that drips.
CULVERT_TUNE = "D3:3 F3 Eb3 | D3:2 A3:3 | G3:2 Bb3 A3 F3 | G3:4 r | Bb3:3 C4 Bb3 | A3:2 F3:2 G3 | Eb3:3 F3 C3 | D3:4 r"
CULVERT_BASS = "D2:5 | D2:5 | D2:5 | Eb2:5 | G2:5 | F2:5 | C2:5 | D2:5"
CULVERT = Piece(68, 5, (
    Section(0.45, {BASSES: "D2:5 | D2:5", PIANO_FAR: "r A5:1.5 D5:2.5 | r:2 A5:.5 G5:1.5 D6"}),
    Section(0.52, {
        CLARINET: CULVERT_TUNE,
        BASSES: CULVERT_BASS,
        PIANO_FAR: "r:5 | r:3 A5:.5 D5:1.5 | r:5 | r Bb5:1.5 Eb5 G5:1.5 | r:5 | r:3 D6:2 | r:5 | r A5:1.5 D5:2.5",
    }),
    # The motto, falling through Bb, Gm, Eb and Cm.
    Section(0.58, {
        PIANO: "F5:3 C5:2 | D5:2 Eb5 Bb4:2 | Bb4:3 F4:2 | G4:2 A4 Eb4:2 | G4:3 Bb4:2 | A4:5",
        VIOLAS: "F3+D4:5 | G3+D4:5 | G3+Eb4:5 | G3+C4:5 | G3+Bb3:5 | F3+A3:5",
        PIZZICATO: "Bb2:3 F2:2 | G2:3 D2:2 | Eb2:3 Bb2:2 | C2:3 G2:2 | Eb2:3 Eb2:2 | D2:5",
    }),
    Section(0.52, {
        CELLOS: CULVERT_TUNE,
        BASSES: CULVERT_BASS,
        CLARINET: "r:5 | r:2 D4 F4:2 | D4:5 | Eb4:2 G4 Bb4:2 | G4:5 | F4:2 A4:3 | G4:3 Eb4:2 | D4:5",
        BELL: "D4:5 | r:5 | r:5 | r:5 | r:5 | r:5 | r:5 | D4:5",
    }),
))  # fmt: skip

# Battle: a slow waltz in A minor for an accordion in a cellar, with the river's theme for its middle.
EMBERS_ANSWER = "E4:2 B4 | C5:1.5 D5:.5 E5 | D5:2 A4 | C5:3 | D5 Bb4 F4 | A4:1.5 G4:.5 F4 | E4 G4 B3 | A3:3"
EMBERS_CHORDS = (
    "A2 E3+C4:2 | G2 E3+C4:2 | F#2 D3+A3:2 | F2 C3+A3:2 | Bb2 F3+D4:2 | D3 F3+A3:2 | E2 E3+G3:2 | A2 E3+C4:2"
)
EMBERS = Piece(70, 3, (
    Section(0.48, {HARP: "A2 E3+C4:2 | A2 E3+B3:2"}),
    Section(0.52, {
        ACCORDION: "E4:2 B4 | C5:1.5 B4:.5 G4 | A4:2 F#4 | E4:2 r | D4 F4 C5 | B4:1.5 A4:.5 G4 | A4 C4 D4 | E4:2 r",
        HARP: "A2 E3+C4:2 | G2 E3+C4:2 | F#2 D3+A3:2 | F2 C3+A3:2 | D3 F3+A3:2 | E2 G3+B3:2 | F2 F3+A3:2 | E2 E3+B3:2",
    }),
    Section(0.58, {
        ACCORDION: EMBERS_ANSWER,
        HARP: EMBERS_CHORDS,
        BASSES: "A2:3 | G2:3 | F#2:3 | F2:3 | Bb1:3 | D2:3 | E2:3 | A1:3",
    }),
    Section(0.6, {
        HORN: "A3 C4 E4 | D4:2 B3:.5 C4:.5 | B3 D4 G4 | E4:3 | F4 A4 C5 | B4:1.5 A4:.5 D4 | E4:1.5 C4:.5 A3 | B3:3",
        VIOLAS: "C3+A3:3 | D3+G3:3 | E3+G3:3 | E3+C4:3 | F3+D4:3 | G3+B3:3 | F3+A3:3 | E3+A3:1.5 E3+G#3:1.5",
        BASSES: "F2:3 | F2:3 | E2:3 | A2:3 | D2:3 | G2:3 | F2:3 | E2:3",
    }),
    Section(0.5, {
        PIANO: EMBERS_ANSWER,
        ACCORDION: "r:3 | r:3 | r D4 F#4 | A4:2 F4 | F4:2 D4 | D4:3 | B3:3 | C4:3",
        HARP: EMBERS_CHORDS,
    }),
    Section(0.4, {HARP: "F2 C3+A3:2 | A2+E3+B3:3", PIANO_FAR: "r C5 A5 | E5:3"}),
))  # fmt: skip

# Battle: a muffled march in D minor that comes near, passes, and goes away.
TREAD = "D2:1.5 D2:.5 A2:2 | D2:1.5 D2:.5 C3 A2"
TAPS = "r:3 G3:.75 G3:.25 | G3:2 r:2"
ADVANCE_CALL = (
    "r:2 D4:1.5 A3:.5 | E4:3 F4 | F4:2 D4 Bb3 | D4:3 r | r:2 E4:1.5 C4:.5 | G4:3 F4 | E4 C4 A3:1.5 C4:.5 | D4:3 r"
)
ADVANCE_TREAD = (
    f"{TREAD} | Bb1:1.5 Bb1:.5 F2:2 | Bb1:1.5 Bb1:.5 F2 Bb2 | C2:1.5 C2:.5 G2:2 | C2:1.5 C2:.5 G2 C3 |"
    "A1:1.5 A1:.5 E2 A2 | D2:1.5 D2:.5 A2:2"
)
ADVANCE = Piece(74, 4, (
    Section(0.42, {PIZZICATO: f"{TREAD} | {TREAD}", SNARE: f"r:4 | r:4 | {TAPS}"}),
    Section(0.52, {HORN: ADVANCE_CALL, PIZZICATO: ADVANCE_TREAD, SNARE: f"r:4 | r:4 | {TAPS} | r:4 | r:4 | {TAPS}"}),
    # The city's theme, stretched to four time. Dm, Bb, F/A, Gm, Dm/F, Eb, Asus, A.
    Section(0.66, {
        VIOLINS: "A4:3 E4 | F4:1.5 G4:.5 D4:2 | C5:3 G4 | A4:1.5 Bb4:.5 G4:2 | F4 A4 D5:2 | Bb4:3 G4 |"
                 "E4:1.5 F4:.5 D4:2 | E4:4",
        VIOLAS: "F3+A3:4 | F3+Bb3:4 | F3+C4:4 | Bb3+D4:4 | A3+D4:4 | G3+Eb4:4 | E3+A3:4 | A3+C#4:4",
        PIZZICATO: "D2:1.5 D2:.5 A2:2 | Bb1:1.5 Bb1:.5 F2:2 | A1:1.5 A1:.5 F2:2 | G2:1.5 G2:.5 D2:2 |"
                   "F2:1.5 F2:.5 D2:2 | Eb2:1.5 Eb2:.5 Bb2:2 | A1:1.5 A1:.5 E2:2 | A2:1.5 A2:.5 E2 A1",
        TIMPANI: "D2:4 | r:4 | r:4 | G2:4 | r:4 | r:4 | A2:4 | r:2 A2:1.5 A2:.5",
        SNARE: " | ".join([TAPS] * 4),
    }),
    Section(0.5, {
        CLARINET: ADVANCE_CALL,
        PIZZICATO: ADVANCE_TREAD,
        PIANO_FAR: "r:4 | r:4 | r:4 | r F5:1.5 D5:.5 Bb4 | r:4 | r:4 | r:4 | r D5:1.5 A4:.5 E5",
    }),
    Section(0.36, {PIZZICATO: "D2:1.5 D2:.5 A2:2 | D2:4", SNARE: TAPS}),
))  # fmt: skip

# The city's theme in the major, with one look back at the minor. D, Bm, A/C#, G, D/F#, Bb, C, D.
VICTORY = Piece(62, 3, (
    Section(0.72, {
        HORN: "A4:2 E4 | F#4:1.5 G4:.5 D4 | C#5:2 E4 | A4:1.5 B4:.5 G4 | F#4 A4 D5 | D5:2 Bb4 | G4:1.5 A4:.5 E4 |"
              "F#4:3",
        VIOLAS: "F#3+A3:3 | F#3+B3:3 | E3+A3:3 | B3+D4:3 | A3+D4:3 | Bb3+F4:3 | G3+C4:3 | A3+D4:3",
        BASSES: "D2:3 | B1:3 | C#2:3 | G2:3 | F#2:3 | Bb1:3 | C2:3 | D2:3",
        HARP: "D3 A3 D4 | B2 F#3 B3 | C#3 A3 E4 | G2 D3 B3 | F#2 D3 A3 | Bb2 F3 D4 | C3 G3 E4 | D3 A3 F#4",
        TIMPANI: "D2:3 | r:3 | r:3 | r:3 | r:3 | r:3 | r:2 A2:.5 A2:.5 | D2:3",
    }),
    Section(0.6, {
        VIOLINS: "B4 D5 F#5 | E5:1.5 D5:.5 Bb4 | A4:3 | A4:3",
        VIOLAS: "B3+G4:3 | Bb3+G4:3 | D4+F#4:3 | D4+F#4:3",
        BASSES: "G2:3 | G2:3 | D2:3 | D2:3",
        PIANO_CHORDS: "G2 D3 B3 | G2 D3 Bb3 | D2 A2 F#3 | D3+A3+E4:3",
    }),
))  # fmt: skip

# The motto sinks, and breaks off before its last note. Dm, Gm/D, Bb, Eb/G, Gm, A, and a bare fifth.
DEFEAT = Piece(48, 3, (
    Section(0.58, {
        CELLOS: "A3:2 E3 | F3:1.5 G3:.5 D3 | F3:2 C3 | Eb3:1.5 F3:.5 Bb2 | D3:1.5 Eb3:.5 D3 | C#3:3",
        VIOLAS: "D4:3 | Bb3+D4:3 | Bb3+D4:3 | Bb3+Eb4:3 | G3+Bb3:3 | A3+E4:3",
        BASSES: "D2:3 | D2:3 | Bb1:3 | G1:3 | G1:3 | A1:3",
        BELL: "D4:3 | r:3 | r:3 | r:3 | r:3 | r:3",
        TIMPANI: "D2:3 | r:3 | r:3 | G2:3 | r:3 | A2:2 A2",
    }),
    Section(0.42, {
        PIANO: "A4:2 E4 | F4:1.5 G4:1.5 | r:3",
        BASSES: "D2+A2:3 | D2+A2:3 | D2+A2:3",
        BELL: "r:3 | r:3 | D4:3",
    }),
))  # fmt: skip

# The river's theme, left on a chord that is neither major nor minor.
DRAW = Piece(58, 3, (
    Section(0.55, {
        CLARINET: RIVER,
        PIANO_CHORDS: "Bb2 F3+Bb3:2 | Bb2 G3+C4:2 | A2 E3+C4:2 | D3 A3 F4 | G2 D3+Bb3:2 | C3 G3+E4:2 | Bb2 F3+Bb3:2 |"
                      "A2 E3 D4",
        BASSES: RIVER_BASS,
    }),
    Section(0.42, {PIANO: "A4:2 E4 | E4:3", VIOLAS: "G3+D4:3 | A3+D4:3", BASSES: "A1:3 | A1:3"}),
))  # fmt: skip

PIECES = {
    "city": CITY, "night_watch": NIGHT_WATCH, "culvert": CULVERT, "embers": EMBERS, "advance": ADVANCE,
    "victory": VICTORY, "defeat": DEFEAT, "draw": DRAW,
}  # fmt: skip
