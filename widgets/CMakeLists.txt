qt_add_library(ratcade_widgets STATIC
    achievements/achievement_faces.cpp achievements/achievement_faces.h
    achievements/achievement_toast.cpp achievements/achievement_toast.h
    breakout/arcade_canvas.cpp breakout/arcade_canvas.h
    breakout/arcade_scene.cpp breakout/arcade_scene.h
    breakout/arcade_score_card.cpp breakout/arcade_score_card.h
    breakout/arcade_screen.cpp breakout/arcade_screen.h
    breakout/arcade_words.cpp breakout/arcade_words.h
    breakout/art/backdrop_painter.cpp breakout/art/backdrop_painter.h
    breakout/art/brick_painter.cpp breakout/art/brick_painter.h
    breakout/art/drop_painter.cpp breakout/art/drop_painter.h
    breakout/breakout_page.cpp breakout/breakout_page.h
    breakout/canvas.cpp breakout/canvas.h
    breakout/classic_canvas.cpp breakout/classic_canvas.h
    breakout/classic_screen.cpp breakout/classic_screen.h
    breakout/field_painter.cpp breakout/field_painter.h
    breakout/game_driver.cpp breakout/game_driver.h
    breakout/game_screen.cpp breakout/game_screen.h
    breakout/legend.cpp breakout/legend.h
    breakout/pack_browser.cpp breakout/pack_browser.h
    breakout/pack_details.cpp breakout/pack_details.h
    breakout/pack_words.cpp breakout/pack_words.h
    breakout/pointer_tracker.cpp breakout/pointer_tracker.h
    breakout/result_card.cpp breakout/result_card.h
    breakout/score_card.cpp breakout/score_card.h
    breakout/setup_card.cpp breakout/setup_card.h
    breakout/sparks.cpp breakout/sparks.h
    breakout/stamps.cpp breakout/stamps.h
    common/arcade_style.cpp common/arcade_style.h
    common/bubble.cpp common/bubble.h
    common/button.cpp common/button.h
    common/closable_card.cpp common/closable_card.h
    common/coin_flight.cpp common/coin_flight.h
    common/controls.cpp common/controls.h
    common/easing.h
    common/entry_field.cpp common/entry_field.h
    common/figure.cpp common/figure.h
    common/focus.cpp common/focus.h
    common/format.cpp common/format.h
    common/label.cpp common/label.h
    common/motion.cpp common/motion.h
    common/painting.cpp common/painting.h
    common/picture_button.cpp common/picture_button.h
    common/picture_list.cpp common/picture_list.h
    common/question_panel.cpp common/question_panel.h
    common/sprite_cache.cpp common/sprite_cache.h
    common/suggestion_row.cpp common/suggestion_row.h
    common/switcher.cpp common/switcher.h
    common/symbols.cpp common/symbols.h
    common/theme.cpp common/theme.h
    common/view.cpp common/view.h
    common/wallet_badge.cpp common/wallet_badge.h
    pet/action_panel.cpp pet/action_panel.h
    pet/activity_panel.cpp pet/activity_panel.h
    pet/activity_tray.cpp pet/activity_tray.h
    pet/album/album.cpp pet/album/album.h
    pet/album/diary_page.cpp pet/album/diary_page.h
    pet/album/life_chart.cpp pet/album/life_chart.h
    pet/album/scrapbook_page.cpp pet/album/scrapbook_page.h
    pet/art/cage_painter.cpp pet/art/cage_painter.h
    pet/art/furnishing_painter.cpp pet/art/furnishing_painter.h
    pet/art/head_painter.cpp pet/art/head_painter.h
    pet/art/pet_symbols.cpp pet/art/pet_symbols.h
    pet/art/prop_painter.cpp pet/art/prop_painter.h
    pet/art/rat_look.cpp pet/art/rat_look.h
    pet/art/rat_painter.cpp pet/art/rat_painter.h
    pet/art/rat_pose.cpp pet/art/rat_pose.h
    pet/art/toy_painter.cpp pet/art/toy_painter.h
    pet/cage_view.cpp pet/cage_view.h
    pet/care_tips.cpp pet/care_tips.h
    pet/companion.cpp pet/companion.h
    pet/dashboard.cpp pet/dashboard.h
    pet/day_card.cpp pet/day_card.h
    pet/ending_panel.cpp pet/ending_panel.h
    pet/games/guess_panel.cpp pet/games/guess_panel.h
    pet/games/mini_game_panel.cpp pet/games/mini_game_panel.h
    pet/games/number_line.cpp pet/games/number_line.h
    pet/games/paw_duel_panel.cpp pet/games/paw_duel_panel.h
    pet/games/story_panel.cpp pet/games/story_panel.h
    pet/games/story_words.cpp pet/games/story_words.h
    pet/life/act.h
    pet/life/actor.cpp pet/life/actor.h
    pet/life/behaviours.cpp
    pet/life/cage_scene.cpp pet/life/cage_scene.h
    pet/life/director.cpp pet/life/director.h
    pet/life/plans.cpp pet/life/plans.h
    pet/life/toy_play.cpp
    pet/life/tricks.cpp
    pet/pet_page.cpp pet/pet_page.h
    pet/pet_words.cpp pet/pet_words.h
    pet/shelves.cpp pet/shelves.h
    pet/stat_bar.cpp pet/stat_bar.h
    pet/status_card.cpp pet/status_card.h
    pet/store_panel.cpp pet/store_panel.h
    rps/character_words.cpp rps/character_words.h
    rps/duel_view.cpp rps/duel_view.h
    rps/hand_painter.cpp rps/hand_painter.h
    rps/history_card.cpp rps/history_card.h
    rps/history_model.cpp rps/history_model.h
    rps/opponent_picker.cpp rps/opponent_picker.h
    rps/portrait_painter.cpp rps/portrait_painter.h
    rps/reading_charts.cpp rps/reading_charts.h
    rps/reading_page.cpp rps/reading_page.h
    rps/rps_page.cpp rps/rps_page.h
    rps/series_setup.cpp rps/series_setup.h
    rps/series_summary.cpp rps/series_summary.h
    rps/series_table.cpp rps/series_table.h
    rps/throw_panel.cpp rps/throw_panel.h
    rps/throw_words.cpp rps/throw_words.h
    sound/sounds.cpp sound/sounds.h
    sound/speaker.cpp sound/speaker.h
)

target_link_libraries(ratcade_widgets PUBLIC ratcade_model Qt6::Widgets)
file(RELATIVE_PATH plugin_dir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/ratcade)
target_compile_definitions(ratcade_widgets PUBLIC RATCADE_PLUGIN_DIR="${plugin_dir}")
target_precompile_headers(ratcade_widgets PRIVATE
    <QBoxLayout> <QCoreApplication> <QKeyEvent> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QStyle>
)
