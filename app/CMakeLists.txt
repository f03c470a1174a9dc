qt_add_library(ratcade_app STATIC
    appearance.cpp appearance.h
    arcade.cpp arcade.h
    breakout_page.cpp breakout_page.h
    command_line.cpp command_line.h
    companions.cpp companions.h
    game_tabs.cpp game_tabs.h
    guide.cpp guide.h
    help_dialog.cpp help_dialog.h
    language.cpp language.h
    main_window.cpp main_window.h
    menu_bar.cpp menu_bar.h
    pack_check.cpp pack_check.h
    preferences.cpp preferences.h
    program.cpp program.h
    rat_in_the_arcade.cpp rat_in_the_arcade.h
    save_notice.cpp save_notice.h
    save_picker.cpp save_picker.h
    save_transfer.cpp save_transfer.h
    save_words.cpp save_words.h
    settings.cpp settings.h
    tab.h
    tab_labels.cpp tab_labels.h
    window_scaler.cpp window_scaler.h
    desktop/application.cpp desktop/application.h
    desktop/folder_watch.cpp desktop/folder_watch.h
    desktop/open_request.cpp desktop/open_request.h
    desktop/sudden_end.cpp desktop/sudden_end.h
    sound/ball_cues.cpp sound/ball_cues.h
    sound/sound_cues.cpp sound/sound_cues.h
    sound/sound_output.h
    sound/sounds.cpp sound/sounds.h
    sound/speaker.cpp sound/speaker.h
)

target_link_libraries(ratcade_app PUBLIC ratcade_widgets ratcade_translations)
target_include_directories(ratcade_app INTERFACE released) # headers that programs know by an earlier path
target_precompile_headers(ratcade_app REUSE_FROM ratcade_widgets)
ratcade_compile_by_folder(ratcade_app)
# One level higher, CPack would take the plugin for a public library and call ldconfig.
set(plugin_install_dir ${CMAKE_INSTALL_LIBDIR}/ratcade/plugins)
file(RELATIVE_PATH plugin_dir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/ratcade/plugins)
set_property(SOURCE sound/speaker.cpp PROPERTY COMPILE_DEFINITIONS RATCADE_PLUGIN_DIR="${plugin_dir}")

qt_add_executable(ratcade main.cpp)
set_target_properties(ratcade PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON MACOSX_BUNDLE_GUI_IDENTIFIER ${RATCADE_ID})
target_link_libraries(ratcade PRIVATE ratcade_app)
target_compile_definitions(ratcade PRIVATE RATCADE_VERSION="${PROJECT_VERSION}" RATCADE_ID="${RATCADE_ID}")
set_target_properties(ratcade PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(ratcade PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # for a Qt outside the system's folders
install(TARGETS ratcade BUNDLE DESTINATION .)

if(PulseAudio_FOUND OR Qt6Multimedia_FOUND)
    add_subdirectory(sound)
endif()
