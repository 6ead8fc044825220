extends: srd-2014
rests:
  long:
    hindrances:
      going_hungry:
        new: true
        unless_using: rations
        instead: { exhaustion: none }
        gain_exhaustion: 1
