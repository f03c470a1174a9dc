# What a freedesktop.org desktop needs in order to show the game and to open its packs.

# The icons are painted by the game's own code.
qt_add_executable(write_icon write_icon.cpp)
target_link_libraries(write_icon PRIVATE ratcade_app)
foreach(size 16 24 32 48 64 128 256 512)
    set(icon ${CMAKE_CURRENT_BINARY_DIR}/icon-${size}.png)
    add_custom_command(OUTPUT ${icon} COMMAND write_icon ${size} ${icon} DEPENDS write_icon VERBATIM)
    list(APPEND generated ${icon})
    set(folder ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size})
    install(FILES ${icon} RENAME ${RATCADE_ID}.png DESTINATION ${folder}/apps)
    install(FILES ${icon} RENAME application-x-ratcade-pack.png DESTINATION ${folder}/mimetypes)
endforeach()
add_custom_target(icons ALL DEPENDS ${generated})

# file(ARCHIVE_CREATE) would stamp the time into it, and no two builds would be alike.
execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/ratcade.6
    OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/ratcade.6.gz COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ratcade.6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ratcade.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(RATCADE_HOMEPAGE_URL "" CACHE STRING "The homepage that software centres link to")
set(RATCADE_SCREENSHOT_URLS "" CACHE STRING "The list of pictures that software centres show, the main one first")
set(METAINFO ${CMAKE_CURRENT_BINARY_DIR}/${RATCADE_ID}.metainfo.xml)
include(Metainfo.cmake)
install(FILES ${METAINFO} DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

install(FILES ${RATCADE_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${RATCADE_ID}.mime.xml RENAME ${RATCADE_ID}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ratcade)

include(debian/Packaging.cmake)
