extends: srd-2014
dropping: { gain_exhaustion: 1 }
