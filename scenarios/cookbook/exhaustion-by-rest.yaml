extends: srd-2014
rests:
  short:
    benefits: { exhaustion: 1 }
  long:
    benefits: { exhaustion: { amount: 2 } }
