# A rule set that gives every field a value, each in a setting where it matters.
edition: 2014
caution: Take care.
hit_dice: { heal_at_least: 1, rolled: normally, needs: healers-kit, in_a_fight: { spend: 2, clause: A } }
dropping: { gain_exhaustion: 1, clause: B }
caught_unarmored: true
gear:
  healers-kit: { uses: 4, price: 5, clause: C }
  maintenance-kit: { usage_die: d8 }
rests:
  nap: { length: 10m }
  doze: { length: 20m }
  night:
    title: night's sleep
    clause: D
    length: 8h
    place: safe
    limit: { per_day: 1, after_injury: true, between: { rest: nap, times: 2 }, clause: E }
    includes: { rest: nap, clause: F }
    interruption:
      { clause: G, tolerates: 1h, stopped_by: [fight], after_stopping: resume, extra_time: 1h, counts_as: nap }
    watch: 2h
    sleep: true
    ends_temp_hp: true
    benefits: &benefits
      spend_hit_dice:
        <<: &amount { amount: 4, at_least: 1, at_most: 9, only_if: fed, clause: H }
        when: before_returns
        at_zero_hp: true
        required: false
      treatment:
        gear: healers-kit
        check: &check { skill: medicine, dc: 10, advantage_with: trance }
        within: 10m
        hit_dice: 1
        one_more_per: 10
        on_top: true
        clause: I
      maximum_hp: *amount
      ability_scores: *amount
      conditions: { <<: *amount, reduced_maximum: true }
      exhaustion: *amount
      hit_points: *amount
      hit_dice: *amount
      slots: { <<: *amount, counted_in: slots, order: lowest_first, up_to_level: 5, other_casters: 1 }
      pact_slots: *amount
      features: { which: long_rest, clause: J }
      inspiration: { <<: *amount, holds: 3 }
      temp_hp: *amount
      magic_items: { which: attune, clause: K }
    at_zero_hp: { gives: *benefits, wakes_on_their_own: true, clause: L }
    menu:
      feast: { title: a feast, clause: M, gives: *benefits }
    hindrances:
      armor:
        title: armor
        clause: N
        in_armor: [heavy]
        in_place: [unsafe]
        unless_check: { <<: *check, rolled_by: each, dc: { none: 1, light: 5, medium: 10, heavy: 15 } }
        unless_using: rations
        benefits: kept
        instead: *benefits
        pick: lost
        halves_pick_of: [hit_points]
        gain_exhaustion: 1
      cold: { unless_check: { ability: con, dc: 10 } }
    activities:
      tinker:
        title: tinkering
        clause: O
        works_on: armor
        uses: [maintenance-kit]
        needs_tools: fitting
        needs_martial: true
        in_place: [town]
        check: *check
        gives: &work { temp_hp: 1, damage_rerolls: 1, protects: true, mends: true, recipe: meal }
        with_fitting_tools: { skill: craft, gives: *work }
      lift: { check: { ability: str, dc: 10 }, gives: {} }
readings:
  sleeping: { says: One sleeps., fields: rests.night.sleep }
