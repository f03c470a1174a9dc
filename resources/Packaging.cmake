# The .deb that "./dev package" builds.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ratcade)
set(CPACK_PACKAGE_CONTACT "The Ratcade developers <ratcade@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade with a pet rat, Breakout and rock paper scissors")
set(CPACK_PACKAGE_DESCRIPTION "What you win at Breakout and rock paper scissors pays for a pet rat.
Ratcade has a level editor, and plays the level packs of LBreakout2,
LBreakoutHD and KBreakout.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is hidden from the search for shared libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-dejavu-core, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "lbreakouthd, kbreakout")

include(CPack)
