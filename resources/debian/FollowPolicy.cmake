# CPack runs this on the installed files before it packs them. It adds what Debian's policy asks of a package alone.

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)

# Games belong in /usr/games. The link is for root, cron and services, whose PATH lacks that folder.
file(MAKE_DIRECTORY ${usr}/bin ${usr}/games)
if(EXISTS ${usr}/bin/ratcade)
    file(RENAME ${usr}/bin/ratcade ${usr}/games/ratcade)
endif()
file(CREATE_LINK ../games/ratcade ${usr}/bin/ratcade SYMBOLIC)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC) # heeds SOURCE_DATE_EPOCH
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${usr}/share/doc/ratcade/changelog @ONLY)
execute_process(COMMAND gzip -9n ${usr}/share/doc/ratcade/changelog COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${usr}/share/lintian/overrides/ratcade COPYONLY)

# Whatever the packager's umask is.
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
