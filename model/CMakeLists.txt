qt_add_library(ratcade_model STATIC
    achievements/achievements.cpp achievements/achievements.h
    achievements/conditions.cpp achievements/conditions.h
    breakout/arcade/arcade_choices.cpp
    breakout/arcade/arcade_game.cpp breakout/arcade/arcade_game.h
    breakout/arcade/arena.h
    breakout/arcade/bonus_game.cpp breakout/arcade/bonus_game.h
    breakout/arcade/boss_fight.cpp breakout/arcade/boss_fight.h
    breakout/arcade/bot_check.cpp breakout/arcade/bot_check.h
    breakout/arcade/brick_field.cpp breakout/arcade/brick_field.h
    breakout/arcade/difficulty.h
    breakout/arcade/effects.cpp breakout/arcade/effects.h
    breakout/arcade/game_setup.cpp breakout/arcade/game_setup.h
    breakout/arcade/level_drops.cpp
    breakout/arcade/level_help.cpp
    breakout/arcade/level_maker.cpp breakout/arcade/level_maker.h
    breakout/arcade/level_parts.cpp
    breakout/arcade/level_power_ups.cpp
    breakout/arcade/level_simulation.cpp breakout/arcade/level_simulation.h
    breakout/arcade/level_state.cpp breakout/arcade/level_state.h
    breakout/arcade/level_upgrades.cpp
    breakout/arcade/made_packs.cpp breakout/arcade/made_packs.h
    breakout/arcade/part_field.cpp breakout/arcade/part_field.h
    breakout/arcade/part_motion.cpp breakout/arcade/part_motion.h
    breakout/arcade/part_state.h
    breakout/arcade/records.cpp breakout/arcade/records.h
    breakout/arcade/run_state.cpp breakout/arcade/run_state.h
    breakout/arcade/upgrades.h
    breakout/bot.cpp breakout/bot.h
    breakout/breakout_modes.cpp breakout/breakout_modes.h
    breakout/brick_wall.cpp breakout/brick_wall.h
    breakout/extras.cpp breakout/extras.h
    breakout/game.cpp breakout/game.h
    breakout/geometry.cpp breakout/geometry.h
    breakout/input.h
    breakout/match.cpp breakout/match.h
    breakout/pack_query.cpp breakout/pack_query.h
    breakout/paddle.cpp breakout/paddle.h
    breakout/rules.h
    breakout/world.cpp breakout/world.h
    common/enum_table.h
    common/keys.h
    common/limit.h
    common/logging.cpp common/logging.h
    common/money.h
    common/other_core.cpp common/other_core.h
    common/overloaded.h
    common/payout.h
    common/prize_fund.cpp common/prize_fund.h
    common/random.cpp common/random.h
    common/text_decoding.cpp common/text_decoding.h
    common/time_sources.h
    common/typed_text.cpp common/typed_text.h
    common/wallet.cpp common/wallet.h
    common/whole_file.cpp common/whole_file.h
    editor/areas.cpp editor/areas.h
    editor/autosave.cpp editor/autosave.h
    editor/clips.cpp editor/clips.h
    editor/dead_ends.cpp editor/dead_ends.h
    editor/draft.cpp editor/draft.h
    editor/pack_document.cpp editor/pack_document.h
    editor/selection.cpp editor/selection.h
    editor/stroke.cpp editor/stroke.h
    editor/toolbox.cpp editor/toolbox.h
    levels/bonus.h
    levels/bricks.h
    levels/campaign.h
    levels/catalogue.cpp levels/catalogue.h
    levels/conversion.cpp levels/conversion.h
    levels/foreign_folders.cpp levels/foreign_folders.h
    levels/formats.cpp levels/formats.h
    levels/kbreakout_ini_format.cpp
    levels/kbreakout_level.cpp levels/kbreakout_level.h
    levels/kbreakout_xml_format.cpp
    levels/lbreakout_format.cpp
    levels/library.cpp levels/library.h
    levels/pack.cpp levels/pack.h
    levels/pack_reader.cpp levels/pack_reader.h
    levels/pack_writer.cpp levels/pack_writer.h
    levels/parts.h
    levels/power_ups.h
    levels/ratcade_format.cpp
    pet/breeds.h
    pet/care.cpp pet/care.h
    pet/care_days.cpp
    pet/care_refusals.cpp
    pet/course/course.cpp pet/course/course.h
    pet/course/layout.cpp pet/course/layout.h
    pet/course/shows.cpp pet/course/shows.h
    pet/day.cpp pet/day.h
    pet/events/calendar.cpp pet/events/calendar.h
    pet/events/guests.cpp pet/events/guests.h
    pet/events/surprise_kinds.h
    pet/events/surprises.cpp pet/events/surprises.h
    pet/friendship.h
    pet/garments.h
    pet/habitat/cages.cpp pet/habitat/cages.h
    pet/habitat/habitat.cpp pet/habitat/habitat.h
    pet/habitat/item_kinds.h
    pet/habitat/placing.cpp pet/habitat/placing.h
    pet/habitat/route.cpp pet/habitat/route.h
    pet/habitat/spot.h
    pet/home/home.cpp pet/home/home.h
    pet/home/photos.cpp pet/home/photos.h
    pet/household.cpp pet/household.h
    pet/life/cage_life.cpp pet/life/cage_life.h
    pet/life/cage_meetings.cpp
    pet/life/cage_simulation.cpp pet/life/cage_simulation.h
    pet/life/hand_play.cpp pet/life/hand_play.h
    pet/life/idle_plans.cpp pet/life/idle_plans.h
    pet/life/photo_scene.cpp pet/life/photo_scene.h
    pet/life/plan.h
    pet/life/plan_runner.cpp pet/life/plan_runner.h
    pet/life/plans.cpp pet/life/plans.h
    pet/life/rat_profile.h
    pet/life/social_plans.cpp pet/life/social_plans.h
    pet/life/spectator.cpp pet/life/spectator.h
    pet/milestone.h
    pet/mini_games.h
    pet/number_guess.cpp pet/number_guess.h
    pet/pet_world.cpp pet/pet_world.h
    pet/play/introduction.cpp pet/play/introduction.h
    pet/play/lesson.cpp pet/play/lesson.h
    pet/play/play_session.cpp pet/play/play_session.h
    pet/rat.cpp pet/rat.h
    pet/rat_id.h
    pet/shared_day.cpp pet/shared_day.h
    pet/skills.h
    pet/story.cpp pet/story.h
    pet/traits.h
    pet/unlocks.h
    pet/varieties.h
    rps/character_habits.cpp rps/character_habits.h
    rps/features.cpp rps/features.h
    rps/history_matcher.cpp rps/history_matcher.h
    rps/hunches.cpp rps/hunches.h
    rps/extras.h
    rps/knockout.cpp rps/knockout.h
    rps/ladder.cpp rps/ladder.h
    rps/mind_reader.cpp rps/mind_reader.h
    rps/network.cpp rps/network.h
    rps/opponent.cpp rps/opponent.h
    rps/panel.cpp rps/panel.h
    rps/parlour.h
    rps/practice.cpp rps/practice.h
    rps/predictor.cpp rps/predictor.h
    rps/reading.cpp rps/reading.h
    rps/reading_diary.cpp rps/reading_diary.h
    rps/recent_games.h
    rps/sequence_counts.cpp rps/sequence_counts.h
    rps/series.cpp rps/series.h
    rps/step_counts.h
    rps/throw.cpp rps/throw.h
    save/background_writer.cpp save/background_writer.h
    save/backups.cpp save/backups.h
    save/breakout_json.cpp save/breakout_json.h
    save/cage_json.cpp save/cage_json.h
    save/folder_lock.cpp save/folder_lock.h
    save/json_field.cpp save/json_field.h
    save/level_json.cpp save/level_json.h
    save/part_json.cpp save/part_json.h
    save/pet_json.cpp save/pet_json.h
    save/pet_world_json.cpp save/pet_world_json.h
    save/records_json.cpp save/records_json.h
    save/rps_json.cpp save/rps_json.h
    save/save_format.cpp save/save_format.h
    save/save_store.cpp save/save_store.h
)

qt_add_resources(ratcade_model packs PREFIX / BASE ../resources FILES ../resources/packs/campaign.ratpack)

# Core alone, so that the linker keeps widgets out of the rules.
target_link_libraries(ratcade_model PUBLIC Qt6::Core)
target_precompile_headers(ratcade_model PRIVATE <QObject> <QString> <QList>)
ratcade_compile_by_folder(ratcade_model)
