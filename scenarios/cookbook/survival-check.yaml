extends: srd-2014
rests:
  long:
    hindrances:
      a_poor_camp:
        new: true
        in_place: unsafe
        unless_check: { skill: survival, dc: 15, rolled_by: best }
        benefits: lost
