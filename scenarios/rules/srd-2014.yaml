title: 2014 rules
about: The short and long rests of SRD 5.1.
edition: 2014

rests:
  short:
    title: short rest
    length: 1h
    benefits:
      spend_hit_dice: all
      pact_slots: all
      features: short_rest
      magic_items: identify_or_attune

  long:
    title: long rest
    length: 8h
    limit: { per_day: 1 }
    at_zero_hp: denied
    sleep: true
    watch: 2h
    interruption: { tolerates: 1h }
    ends_temp_hp: true
    benefits:
      conditions: all
      exhaustion: { amount: 1, only_if: fed }
      hit_points: all
      hit_dice: { amount: down(total / 2), at_least: 1 }
      slots: all
      pact_slots: all
      features: long_rest

readings:
  half_the_total:
    says: A long rest returns spent hit dice up to half the total, not half of those spent.
    fields: rests.long.benefits.hit_dice
