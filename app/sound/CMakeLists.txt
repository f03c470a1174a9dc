# A plugin, so that the game neither needs Qt Multimedia nor waits for it to load.
add_library(ratcade_sound MODULE multimedia_output.cpp sound_output.h)
target_link_libraries(ratcade_sound PRIVATE Qt6::Multimedia)
set_target_properties(ratcade_sound PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(ratcade ratcade_sound)
install(TARGETS ratcade_sound LIBRARY DESTINATION ${plugin_install_dir})
