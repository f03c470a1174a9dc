find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(tools)

add_compile_definitions(RATCADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

qt_add_library(model_test_support STATIC
    support/cages.h
    support/digest.h
    support/fallible_player.h
    support/files.cpp support/files.h
    support/households.cpp support/households.h
    support/layered_guesser.cpp support/layered_guesser.h
    support/levels.h
    support/played_level.h
    support/printing.h
    support/random_levels.cpp support/random_levels.h
    support/sparring.cpp support/sparring.h
    support/test_main.h
    support/throw_sequences.cpp support/throw_sequences.h
)
target_link_libraries(model_test_support PUBLIC ratcade_model Qt6::Test)
target_precompile_headers(model_test_support PRIVATE <QTest> <QSignalSpy> support/printing.h)
ratcade_compile_by_folder(model_test_support)
# A test runs once for each time that it is compiled, so optimising it does not pay.
target_compile_options(model_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

qt_add_library(gui_test_support STATIC
    support/author.h
    support/monkey.cpp support/monkey.h
    support/painted_text.cpp support/painted_text.h
    support/player.cpp support/player.h
    support/screen_faults.cpp support/screen_faults.h
    support/session.cpp support/session.h
    support/tour.cpp support/tour.h
)
target_link_libraries(gui_test_support PUBLIC ratcade_app model_test_support)
target_precompile_headers(gui_test_support PRIVATE <QTest> <QSignalSpy> <QLabel> <QPainter> support/player.h)
ratcade_compile_by_folder(gui_test_support)

# Builds KIND/tst_NAME.cpp. The remaining arguments are its ctest labels.
function(ratcade_add_test kind name)
    qt_add_executable(tst_${name} ${kind}/tst_${name}.cpp)
    target_link_libraries(tst_${name} PRIVATE ${kind}_test_support)
    target_precompile_headers(tst_${name} REUSE_FROM ${kind}_test_support)
    add_test(NAME ${name} COMMAND tst_${name})
    set(labels ${ARGN})
    if(kind STREQUAL "gui")
        list(APPEND labels gui)
    endif()
    set_tests_properties(${name} PROPERTIES LABELS "${labels}" ENVIRONMENT "QT_QPA_PLATFORM=offscreen")
endfunction()

# Builds bench/NAME.cpp. Benchmarks measure time, so they are run by hand and never by ctest.
function(ratcade_add_benchmark name library)
    qt_add_executable(bench_${name} bench/${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE ${library})
    if(library MATCHES "_test_support$")
        target_precompile_headers(bench_${name} REUSE_FROM ${library})
    endif()
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

ratcade_add_benchmark(all_levels ratcade_model)
ratcade_add_benchmark(browser gui_test_support)
ratcade_add_benchmark(cage gui_test_support)
ratcade_add_benchmark(clicks gui_test_support)
ratcade_add_benchmark(contact_sheets ratcade_widgets)
ratcade_add_benchmark(empty_window Qt6::Widgets)
ratcade_add_benchmark(frame ratcade_widgets)
ratcade_add_benchmark(kills model_test_support)
ratcade_add_benchmark(long_life ratcade_model)
ratcade_add_benchmark(long_play gui_test_support)
ratcade_add_benchmark(pacing ratcade_model)
target_sources(bench_pacing PRIVATE bench/pacing_player.cpp bench/pacing_player.h)
ratcade_add_benchmark(sparring model_test_support)
ratcade_add_benchmark(worlds ratcade_model)

ratcade_add_test(model achievements pet breakout rps)
ratcade_add_test(model arcade_game breakout levels)
ratcade_add_test(model bond pet)
ratcade_add_test(model bonus_games breakout)
ratcade_add_test(model campaign breakout save worlds)
ratcade_add_test(model moving_parts breakout worlds)
ratcade_add_test(model upgrades breakout runs)
ratcade_add_test(model breakout_game breakout)
ratcade_add_test(model breakout_modes breakout)
ratcade_add_test(model breakout_physics breakout)
ratcade_add_test(model cage_life pet)
ratcade_add_test(model cage_simulation pet)
ratcade_add_test(model care pet)
ratcade_add_test(model catalogues i18n)
ratcade_add_test(model command_line)
ratcade_add_test(model drawing editor)
ratcade_add_test(model economy pet)
ratcade_add_test(model home household pet)
ratcade_add_test(model household_life household pet save)
ratcade_add_test(model mates household pet)
ratcade_add_test(model pastimes household pet)
ratcade_add_test(model prize_fund breakout rps)
ratcade_add_test(model surprises household pet)
ratcade_add_test(model mind_reader rps)
ratcade_add_test(model mini_games pet)
ratcade_add_test(model opponents rps)
ratcade_add_test(model pack_reader levels)
ratcade_add_test(model pack_writer editor levels)
ratcade_add_test(model pinned_games breakout pet rps)
ratcade_add_test(model play_session pet)
ratcade_add_test(model replay breakout save)
ratcade_add_test(model save_format save)
ratcade_add_test(model save_store save)
ratcade_add_test(model selection editor)
ratcade_add_test(model series rps)
ratcade_add_test(model ladder rps ladder)
ratcade_add_test(model knockout rps)
ratcade_add_test(model level_parts editor levels)
ratcade_add_test(model level_simulation breakout)
ratcade_add_test(model two_paddles breakout)
ratcade_add_test(model pack_document editor)

ratcade_add_test(gui accessibility a11y)
ratcade_add_test(gui advice pet)
ratcade_add_test(gui album pet)
ratcade_add_test(gui arcade_page breakout levels)
ratcade_add_test(gui breakout_page breakout)
ratcade_add_test(gui cage pet)
ratcade_add_test(gui companion pet)
ratcade_add_test(gui edit_history editor)
ratcade_add_test(gui editor_export editor)
ratcade_add_test(gui editor_page editor)
ratcade_add_test(gui editor_tools editor)
ratcade_add_test(gui household household pet save)
ratcade_add_test(gui keyboard_layouts i18n)
ratcade_add_test(gui languages i18n)
ratcade_add_test(gui limits editor save)
ratcade_add_test(gui long_titles editor levels)
ratcade_add_test(gui live_play breakout)
ratcade_add_test(gui main_window save)
ratcade_add_test(gui monkey)
ratcade_add_test(gui pet_page pet)
ratcade_add_test(gui players_and_controls breakout)
ratcade_add_test(gui runs breakout runs)
ratcade_add_test(gui worlds breakout worlds)
ratcade_add_test(gui rat_art pet)
ratcade_add_test(gui released_names)
ratcade_add_test(gui rps_page rps)
ratcade_add_test(gui ladder_page rps ladder)
ratcade_add_test(gui two_players rps)
ratcade_add_test(gui save_transfer save)
ratcade_add_test(gui scale a11y)
ratcade_add_test(gui second_instance save)
ratcade_add_test(gui special_files editor save)
ratcade_add_test(gui sprite_cache)
ratcade_add_test(gui test_support)
ratcade_add_test(gui transition)
ratcade_add_test(gui unfolding breakout rps)
ratcade_add_test(gui accidental_input pet rps)
# The longest start first, so that no core is left with one at the end.
set_tests_properties(scale languages PROPERTIES COST 200)

# These need programs that "./dev test" installs, and are skipped without them.
if(UNIX AND NOT APPLE)
    set(scripts ${CMAKE_CURRENT_SOURCE_DIR}/system)
    add_test(NAME installed_files COMMAND ${scripts}/installed_files.sh ${PROJECT_BINARY_DIR} ${RATCADE_TRANSLATIONS})
    set_tests_properties(installed_files PROPERTIES LABELS i18n SKIP_RETURN_CODE 77)
    # A package for Debian links Debian's own Qt, and no sanitizer.
    if(Qt6_DIR MATCHES "^/usr/lib/" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
        add_test(NAME debian_package COMMAND ${scripts}/debian_package.sh ${PROJECT_BINARY_DIR}
            $<$<TARGET_EXISTS:ratcade_sound>:ratcade_sound${CMAKE_SHARED_MODULE_SUFFIX}>)
        set_tests_properties(debian_package PROPERTIES SKIP_RETURN_CODE 77)
    endif()
    # Runs system/NAME.py on a real X server. The remaining arguments are its ctest labels.
    function(ratcade_add_x_test name)
        add_test(NAME ${name} COMMAND python3 -B ${scripts}/${name}.py $<TARGET_FILE:ratcade>)
        set_tests_properties(${name} PROPERTIES LABELS "${ARGN}" SKIP_RETURN_CODE 77)
    endfunction()
    ratcade_add_x_test(starting)
    ratcade_add_x_test(endings save)
    ratcade_add_x_test(wayland save)
    if(PulseAudio_FOUND)
        ratcade_add_x_test(mixer)
    endif()
    # The plugin of systems without libpulse, beside a copy of the game.
    if(Qt6Multimedia_FOUND)
        set(folder ${CMAKE_CURRENT_BINARY_DIR}/multimedia)
        ratcade_add_sound_plugin(multimedia_sound multimedia/multimedia_stream.cpp Qt6::Multimedia ${folder})
        add_custom_target(multimedia_game ALL ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:ratcade> ${folder}/ratcade
            DEPENDS ratcade multimedia_sound VERBATIM)
        add_test(NAME multimedia_mixer COMMAND python3 -B ${scripts}/mixer.py ${folder}/ratcade Mixer)
        set_tests_properties(multimedia_mixer PROPERTIES SKIP_RETURN_CODE 77)
    endif()
    ratcade_add_x_test(keyboards i18n)
    if(QT_FEATURE_accessibility_atspi_bridge)
        add_test(NAME screen_reader COMMAND ${scripts}/screen_reader.sh $<TARGET_FILE:ratcade>)
        set_tests_properties(screen_reader PROPERTIES LABELS a11y SKIP_RETURN_CODE 77)
    endif()
endif()

# Every build compiles the fuzz targets, so that they cannot rot. Only the fuzz preset can link them.
foreach(reader pack_reader save_reader)
    add_library(fuzz_${reader}_code OBJECT fuzz/${reader}.cpp)
    target_link_libraries(fuzz_${reader}_code PUBLIC ratcade_model)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(fuzz_${reader})
        target_link_libraries(fuzz_${reader} PRIVATE fuzz_${reader}_code)
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    endif()
endforeach()

target_compile_definitions(model_test_support PUBLIC
    RATCADE_PROGRAM="$<TARGET_FILE:ratcade>"
    RATCADE_RPS_BENCH="$<TARGET_FILE:rps-bench>"
    RATCADE_RPS_TRAIN="$<TARGET_FILE:rps-train>"
    RATCADE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
)
add_dependencies(tst_command_line ratcade)
add_dependencies(tst_mind_reader rps-bench rps-train)
