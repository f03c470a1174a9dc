# A plugin, so that the game neither needs a sound library nor waits for one to load.
function(ratcade_add_sound_plugin target stream library folder)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    add_library(${target} MODULE ${here}/mixing_output.cpp ${here}/mixing_output.h ${here}/${stream})
    target_link_libraries(${target} PRIVATE Qt6::Core ${library})
    set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ratcade_sound LIBRARY_OUTPUT_DIRECTORY ${folder})
endfunction()

# On Linux, Qt Multimedia plays through libpulse itself, and adds 2 MB of memory and some ninety packages to it.
if(PulseAudio_FOUND)
    ratcade_add_sound_plugin(ratcade_sound pulse/pulse_stream.cpp ${PULSEAUDIO_LIBRARY} ${PROJECT_BINARY_DIR})
    target_include_directories(ratcade_sound SYSTEM PRIVATE ${PULSEAUDIO_INCLUDE_DIR})
else()
    ratcade_add_sound_plugin(ratcade_sound multimedia/multimedia_stream.cpp Qt6::Multimedia ${PROJECT_BINARY_DIR})
endif()
add_dependencies(ratcade ratcade_sound)
install(TARGETS ratcade_sound LIBRARY DESTINATION ${plugin_install_dir})
