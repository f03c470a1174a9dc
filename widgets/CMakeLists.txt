qt_add_library(ratcade_widgets STATIC
    achievements/achievement_labels.cpp achievements/achievement_labels.h
    achievements/achievement_page.cpp achievements/achievement_page.h
    achievements/achievement_toast.cpp achievements/achievement_toast.h
    art/fitted_text.cpp art/fitted_text.h
    art/painting.cpp art/painting.h
    art/shared_work.cpp art/shared_work.h
    art/sketch.cpp art/sketch.h
    art/sprite_cache.cpp art/sprite_cache.h
    art/symbols.cpp art/symbols.h
    art/tool_symbols.cpp art/tool_symbols.h
    breakout/arcade_canvas.cpp breakout/arcade_canvas.h
    breakout/arcade_score_card.cpp breakout/arcade_score_card.h
    breakout/arcade_screen.cpp breakout/arcade_screen.h
    breakout/arcade_words.cpp breakout/arcade_words.h
    breakout/art/backdrop_painter.cpp breakout/art/backdrop_painter.h
    breakout/art/boss_features.cpp breakout/art/boss_features.h
    breakout/art/boss_painter.cpp breakout/art/boss_painter.h
    breakout/art/brick_painter.cpp breakout/art/brick_painter.h
    breakout/art/chain_emblems.cpp
    breakout/art/drop_painter.cpp breakout/art/drop_painter.h
    breakout/art/mode_symbols.cpp breakout/art/mode_symbols.h
    breakout/art/part_painter.cpp breakout/art/part_painter.h
    breakout/art/props.cpp breakout/art/props.h
    breakout/art/steady_emblems.cpp
    breakout/art/upgrade_emblems.h
    breakout/art/upgrade_painter.cpp breakout/art/upgrade_painter.h
    breakout/canvas.cpp breakout/canvas.h
    breakout/classic_canvas.cpp breakout/classic_canvas.h
    breakout/classic_screen.cpp breakout/classic_screen.h
    breakout/field_painter.cpp breakout/field_painter.h
    breakout/field_renderer.cpp breakout/field_renderer.h
    breakout/game_screen.cpp breakout/game_screen.h
    breakout/legend.cpp breakout/legend.h
    breakout/level_figures.cpp breakout/level_figures.h
    breakout/lobby/bonus_page.cpp breakout/lobby/bonus_page.h
    breakout/lobby/controls_page.cpp breakout/lobby/controls_page.h
    breakout/lobby/difficulty_picker.cpp breakout/lobby/difficulty_picker.h
    breakout/lobby/lobby.cpp breakout/lobby/lobby.h
    breakout/lobby/lobby_page.cpp breakout/lobby/lobby_page.h
    breakout/lobby/map_page.cpp breakout/lobby/map_page.h
    breakout/lobby/pack_browser.cpp breakout/lobby/pack_browser.h
    breakout/lobby/pack_details.cpp breakout/lobby/pack_details.h
    breakout/lobby/players_page.cpp breakout/lobby/players_page.h
    breakout/lobby/runs_page.cpp breakout/lobby/runs_page.h
    breakout/lobby/scores_page.cpp breakout/lobby/scores_page.h
    breakout/lobby/world_board.cpp breakout/lobby/world_board.h
    breakout/match_driver.cpp breakout/match_driver.h
    breakout/mode_words.cpp breakout/mode_words.h
    breakout/pack_words.cpp breakout/pack_words.h
    breakout/part_figures.cpp breakout/part_figures.h
    breakout/part_words.cpp breakout/part_words.h
    breakout/play_controls.cpp breakout/play_controls.h
    breakout/play_guard.cpp breakout/play_guard.h
    breakout/pointer_tracker.cpp breakout/pointer_tracker.h
    breakout/result_card.cpp breakout/result_card.h
    breakout/rider.h
    breakout/scene.cpp breakout/scene.h
    breakout/score_card.cpp breakout/score_card.h
    breakout/setup_card.cpp breakout/setup_card.h
    breakout/sparks.cpp breakout/sparks.h
    breakout/tally_painter.cpp breakout/tally_painter.h
    breakout/upgrade_card.cpp breakout/upgrade_card.h
    controls/accessibility.cpp controls/accessibility.h
    controls/arcade_style.cpp controls/arcade_style.h
    controls/bubble.cpp controls/bubble.h
    controls/button.cpp controls/button.h
    controls/closable_card.cpp controls/closable_card.h
    controls/coin_flight.cpp controls/coin_flight.h
    controls/controls.cpp controls/controls.h
    controls/double_click_filter.cpp controls/double_click_filter.h
    controls/entry_field.cpp controls/entry_field.h
    controls/figure.cpp controls/figure.h
    controls/file_dialogs.cpp controls/file_dialogs.h
    controls/focus.cpp controls/focus.h
    controls/game_key.cpp controls/game_key.h
    controls/held_key_filter.cpp controls/held_key_filter.h
    controls/illustrated_button.cpp controls/illustrated_button.h
    controls/label.cpp controls/label.h
    controls/layouts.cpp controls/layouts.h
    controls/overlay.cpp controls/overlay.h
    controls/page_rail.cpp controls/page_rail.h
    controls/picture_button.cpp controls/picture_button.h
    controls/picture_grid.cpp controls/picture_grid.h
    controls/picture_list.cpp controls/picture_list.h
    controls/question_panel.cpp controls/question_panel.h
    controls/rail_button.cpp controls/rail_button.h
    controls/shortcut_filter.cpp controls/shortcut_filter.h
    controls/suggestion_row.cpp controls/suggestion_row.h
    controls/switcher.cpp controls/switcher.h
    controls/view.cpp controls/view.h
    controls/wallet_badge.cpp controls/wallet_badge.h
    editor/brush_palette.cpp editor/brush_palette.h
    editor/editor_page.cpp editor/editor_page.h
    editor/editor_symbols.cpp editor/editor_symbols.h
    editor/editor_words.cpp editor/editor_words.h
    editor/export_card.cpp editor/export_card.h
    editor/history.cpp editor/history.h
    editor/level_canvas.cpp editor/level_canvas.h
    editor/level_painter.cpp editor/level_painter.h
    editor/level_settings.cpp editor/level_settings.h
    editor/level_strip.cpp editor/level_strip.h
    editor/pack_bar.cpp editor/pack_bar.h
    editor/picture_tab.cpp editor/picture_tab.h
    editor/selection_panel.cpp editor/selection_panel.h
    editor/side_panel.cpp editor/side_panel.h
    editor/status_line.cpp editor/status_line.h
    editor/tool_column.cpp editor/tool_column.h
    pet/action_panel.cpp pet/action_panel.h
    pet/activity_panel.cpp pet/activity_panel.h
    pet/activity_tray.cpp pet/activity_tray.h
    pet/album/album.cpp pet/album/album.h
    pet/album/diary_page.cpp pet/album/diary_page.h
    pet/album/life_chart.cpp pet/album/life_chart.h
    pet/album/photo_page.cpp pet/album/photo_page.h
    pet/album/photo_picture.cpp pet/album/photo_picture.h
    pet/album/photo_spread.cpp pet/album/photo_spread.h
    pet/album/scrapbook_page.cpp pet/album/scrapbook_page.h
    pet/art/cage_painter.cpp pet/art/cage_painter.h
    pet/art/coat.cpp pet/art/coat.h
    pet/art/coat_painter.cpp pet/art/coat_painter.h
    pet/art/coat_patterns.cpp pet/art/coat_patterns.h
    pet/art/coat_surface.cpp pet/art/coat_surface.h
    pet/art/furnishing_painter.cpp pet/art/furnishing_painter.h
    pet/art/garment_hats.cpp pet/art/garment_hats.h
    pet/art/garment_neckwear.cpp pet/art/garment_neckwear.h
    pet/art/garment_painter.cpp pet/art/garment_painter.h
    pet/art/hand_toy_painter.cpp pet/art/hand_toy_painter.h
    pet/art/head_painter.cpp pet/art/head_painter.h
    pet/art/item_painter.cpp pet/art/item_painter.h
    pet/art/pastime_symbols.cpp pet/art/pastime_symbols.h
    pet/art/pet_symbols.cpp pet/art/pet_symbols.h
    pet/art/prop_painter.cpp pet/art/prop_painter.h
    pet/art/rat_look.cpp pet/art/rat_look.h
    pet/art/rat_painter.cpp pet/art/rat_painter.h
    pet/art/rat_pose.cpp pet/art/rat_pose.h
    pet/art/toy_painter.cpp pet/art/toy_painter.h
    pet/cage_tool.h
    pet/cage_view.cpp pet/cage_view.h
    pet/care_tips.cpp pet/care_tips.h
    pet/companion.cpp pet/companion.h
    pet/course/course_art.cpp pet/course/course_art.h
    pet/course/course_board.cpp pet/course/course_board.h
    pet/course/course_page.cpp pet/course/course_page.h
    pet/dashboard.cpp pet/dashboard.h
    pet/day_card.cpp pet/day_card.h
    pet/day_picture.cpp pet/day_picture.h
    pet/ending_panel.cpp pet/ending_panel.h
    pet/events/cage_cover.cpp pet/events/cage_cover.h
    pet/events/moment_card.cpp pet/events/moment_card.h
    pet/events/moments.cpp pet/events/moments.h
    pet/events/surprise_words.cpp pet/events/surprise_words.h
    pet/games/guess_panel.cpp pet/games/guess_panel.h
    pet/games/mini_game_panel.cpp pet/games/mini_game_panel.h
    pet/games/number_line.cpp pet/games/number_line.h
    pet/games/paw_duel_panel.cpp pet/games/paw_duel_panel.h
    pet/games/story_panel.cpp pet/games/story_panel.h
    pet/goal_words.cpp pet/goal_words.h
    pet/hint_targets.h
    pet/home_words.cpp pet/home_words.h
    pet/items/adventure_items.cpp
    pet/items/bed_items.cpp
    pet/items/foraging_items.cpp
    pet/items/hobby_items.cpp
    pet/items/item_art.cpp pet/items/item_art.h
    pet/items/item_kit.cpp pet/items/item_kit.h
    pet/items/item_themes.h
    pet/items/playground_items.cpp
    pet/items/trophy_items.cpp
    pet/pages/book_page.cpp pet/pages/book_page.h
    pet/pages/family_page.cpp pet/pages/family_page.h
    pet/pages/illustrated_panel.cpp pet/pages/illustrated_panel.h
    pet/pages/introduction_view.cpp pet/pages/introduction_view.h
    pet/pages/market_page.cpp pet/pages/market_page.h
    pet/pages/mate_page.cpp pet/pages/mate_page.h
    pet/pages/shows_page.cpp pet/pages/shows_page.h
    pet/pages/side_page.cpp pet/pages/side_page.h
    pet/pages/surprise_page.cpp pet/pages/surprise_page.h
    pet/pastime_rail.cpp pet/pastime_rail.h
    pet/pastimes/arrange_panel.cpp pet/pastimes/arrange_panel.h
    pet/pastimes/hand_play_panel.cpp pet/pastimes/hand_play_panel.h
    pet/pastimes/lesson_panel.cpp pet/pastimes/lesson_panel.h
    pet/pet_page.cpp pet/pet_page.h
    pet/pet_words.cpp pet/pet_words.h
    pet/pictures/bird_pictures.cpp
    pet/pictures/find_pictures.cpp
    pet/pictures/happening_pictures.cpp
    pet/pictures/minibeast_pictures.cpp
    pet/pictures/people.cpp pet/pictures/people.h
    pet/pictures/settings.cpp pet/pictures/settings.h
    pet/pictures/surprise_drawings.h
    pet/pictures/surprise_pictures.cpp pet/pictures/surprise_pictures.h
    pet/pictures/surprise_props.cpp pet/pictures/surprise_props.h
    pet/pictures/vignette.cpp pet/pictures/vignette.h
    pet/pictures/visitor_pictures.cpp
    pet/pictures/weather_pictures.cpp
    pet/pictures/wish_pictures.cpp
    pet/roster.cpp pet/roster.h
    pet/scene/cage_scene.cpp pet/scene/cage_scene.h
    pet/scene/furniture.cpp pet/scene/furniture.h
    pet/scene/item_frames.cpp
    pet/scene/rat_animator.cpp pet/scene/rat_animator.h
    pet/scene/rat_frame.cpp pet/scene/rat_frame.h
    pet/scene/social_frames.cpp
    pet/scene/staging.cpp pet/scene/staging.h
    pet/scene/toy_frames.cpp
    pet/scene/trick_frames.cpp
    pet/shelves.cpp pet/shelves.h
    pet/stat_bar.cpp pet/stat_bar.h
    pet/status_card.cpp pet/status_card.h
    pet/store_panel.cpp pet/store_panel.h
    pet/stories/journey_scenes.cpp
    pet/stories/story_pictures.cpp pet/stories/story_pictures.h
    pet/stories/story_scenes.cpp pet/stories/story_scenes.h
    pet/stories/story_words.cpp pet/stories/story_words.h
    pet/stories/town_scenes.cpp
    pet/stories/wonder_scenes.cpp
    rps/art/acting.cpp rps/art/acting.h
    rps/art/alarm_clock.cpp
    rps/art/bear.cpp
    rps/art/body.cpp rps/art/body.h
    rps/art/cast.h
    rps/art/cat.cpp
    rps/art/character_painter.cpp rps/art/character_painter.h
    rps/art/crab.cpp
    rps/art/effects.cpp rps/art/effects.h
    rps/art/elephant.cpp
    rps/art/face.cpp rps/art/face.h
    rps/art/fox.cpp
    rps/art/frog.cpp
    rps/art/hand_painter.cpp rps/art/hand_painter.h
    rps/art/limbs.cpp rps/art/limbs.h
    rps/art/mode_symbols.cpp rps/art/mode_symbols.h
    rps/art/owl.cpp
    rps/art/parrot.cpp
    rps/art/paw_kit.cpp rps/art/paw_kit.h
    rps/art/paws.cpp
    rps/art/rabbit.cpp
    rps/art/raccoon.cpp
    rps/art/robot.cpp
    rps/art/shapes.cpp rps/art/shapes.h
    rps/art/tortoise.cpp
    rps/character_words.cpp rps/character_words.h
    rps/knockout/bout_summary.cpp rps/knockout/bout_summary.h
    rps/knockout/bracket_view.cpp rps/knockout/bracket_view.h
    rps/knockout/entrant_looks.cpp rps/knockout/entrant_looks.h
    rps/knockout/hidden_throw_panel.cpp rps/knockout/hidden_throw_panel.h
    rps/knockout/knockout_page.cpp rps/knockout/knockout_page.h
    rps/knockout/knockout_setup.cpp rps/knockout/knockout_setup.h
    rps/ladder/habit_words.cpp rps/ladder/habit_words.h
    rps/ladder/ladder_page.cpp rps/ladder/ladder_page.h
    rps/ladder/ladder_pictures.cpp rps/ladder/ladder_pictures.h
    rps/ladder/naming_page.cpp rps/ladder/naming_page.h
    rps/ladder/notebook_page.cpp rps/ladder/notebook_page.h
    rps/ladder/rung_board.cpp rps/ladder/rung_board.h
    rps/opponent_picker.cpp rps/opponent_picker.h
    rps/parlour_lobby.cpp rps/parlour_lobby.h
    rps/practice_page.cpp rps/practice_page.h
    rps/reading_charts.cpp rps/reading_charts.h
    rps/reading_page.cpp rps/reading_page.h
    rps/rps_page.cpp rps/rps_page.h
    rps/series_screen.cpp rps/series_screen.h
    rps/series_setup.cpp rps/series_setup.h
    rps/series_summary.cpp rps/series_summary.h
    rps/table/banter.cpp rps/table/banter.h
    rps/table/character_view.cpp rps/table/character_view.h
    rps/table/duel_view.cpp rps/table/duel_view.h
    rps/table/history_card.cpp rps/table/history_card.h
    rps/table/history_model.cpp rps/table/history_model.h
    rps/table/match_table.cpp rps/table/match_table.h
    rps/table/table_scene.cpp rps/table/table_scene.h
    rps/table/tabletop.cpp rps/table/tabletop.h
    rps/throw_panel.cpp rps/throw_panel.h
    rps/throw_words.cpp rps/throw_words.h
    theme/animation_clock.cpp theme/animation_clock.h
    theme/colours.cpp theme/colours.h
    theme/easing.h
    theme/format.cpp theme/format.h
    theme/scale.cpp theme/scale.h
    theme/suspense.cpp theme/suspense.h
    theme/theme.cpp theme/theme.h
    theme/typography.cpp theme/typography.h
)

target_link_libraries(ratcade_widgets PUBLIC ratcade_model Qt6::Widgets)
ratcade_compile_by_folder(ratcade_widgets)
target_precompile_headers(ratcade_widgets PRIVATE
    <QBoxLayout> <QCoreApplication> <QKeyEvent> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QStyle>
)
