# The .deb that "./dev package" builds.

set(RATCADE_MAINTAINER "The Ratcade developers <ratcade@example.invalid>" CACHE STRING
    "Who answers for the .deb, as NAME <ADDRESS>. The default reaches nobody")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ratcade)
set(CPACK_PACKAGE_CONTACT "${RATCADE_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade with a pet rat, Breakout and rock paper scissors")
set(CPACK_PACKAGE_DESCRIPTION "What you win at Breakout and rock paper scissors pays for a pet rat.
Ratcade has a level editor, and plays the level packs of LBreakout2,
LBreakoutHD and KBreakout.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FollowPolicy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_HOMEPAGE "${RATCADE_HOMEPAGE_URL}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is hidden from the search for shared libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n, fonts-dejavu-core, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "lbreakouthd, kbreakout")

include(CPack)
