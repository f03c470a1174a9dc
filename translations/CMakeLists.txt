set(ts_files en ${RATCADE_TRANSLATIONS})
list(TRANSFORM ts_files REPLACE .+ ratcade_\\0.ts)

# A library of its own: on any other target, Qt 6.4 and later releases disagree on where the catalogues are embedded.
qt_add_library(ratcade_translations STATIC)
qt_add_lrelease(ratcade_translations TS_FILES ${ts_files} QM_FILES_OUTPUT_VARIABLE qm_files OPTIONS -silent)
# English holds only plural forms, and takes less memory than the code that would unpack it.
list(POP_FRONT qm_files english)
qt_add_resources(ratcade_translations plurals PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${english} OPTIONS --no-compress)
qt_add_resources(ratcade_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})
set_target_properties(ratcade_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(ratcade_translations PRIVATE Qt6::Core)

# Without line numbers and obsolete entries, a catalogue changes only when a text does.
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/widgets)
list(SUBLIST ts_files 1 -1 translated_files)
add_custom_target(refresh_catalogues
    COMMAND ${lupdate} -pluralonly -ts ratcade_en.ts
    COMMAND ${lupdate} -ts ${translated_files}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM
)
