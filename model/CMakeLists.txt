qt_add_library(ratcade_model STATIC
    achievements/achievements.cpp achievements/achievements.h
    achievements/conditions.cpp achievements/conditions.h
    breakout/bot.cpp breakout/bot.h
    breakout/brick_wall.cpp breakout/brick_wall.h
    breakout/game.cpp breakout/game.h
    breakout/geometry.cpp breakout/geometry.h
    breakout/paddle.cpp breakout/paddle.h
    breakout/rules.h
    breakout/world.cpp breakout/world.h
    common/money.h
    common/random.cpp common/random.h
    common/text_decoding.cpp common/text_decoding.h
    common/typed_text.cpp common/typed_text.h
    common/wallet.cpp common/wallet.h
    pet/breeds.h
    pet/care.cpp pet/care.h
    pet/day.cpp pet/day.h
    pet/household.h
    pet/mini_games.h
    pet/number_guess.cpp pet/number_guess.h
    pet/rat.cpp pet/rat.h
    pet/story.cpp pet/story.h
    pet/traits.h
    rps/series.cpp rps/series.h
    rps/throw.cpp rps/throw.h
    save/json_field.cpp save/json_field.h
    save/pet_json.cpp save/pet_json.h
    save/save_format.cpp save/save_format.h
    save/save_store.cpp save/save_store.h
    save/whole_file.cpp save/whole_file.h
)

# Core alone, so that the linker keeps widgets out of the rules.
target_link_libraries(ratcade_model PUBLIC Qt6::Core)
target_precompile_headers(ratcade_model PRIVATE <QObject> <QString> <QList>)
