# What is installed beside the programs, which carry their font and the site inside them, and the
# Debian package that `cpack` makes of it all.

install(FILES packaging/arcade-server.service DESTINATION lib/systemd/system)
install(FILES LICENSE TYPE DOC RENAME copyright)
# The font's licence must travel with it.
install(FILES /usr/share/doc/fonts-quicksand/copyright TYPE DOC RENAME copyright.fonts-quicksand OPTIONAL)

if(ARCADE_CLIENT)
  install(FILES packaging/arcade.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES web/art/icon.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME arcade.svg)
  set(CPACK_PACKAGE_NAME arcade)
  set(other_package arcade-server)
  # Loaded at run time, where dpkg-shlibdeps does not look.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, libegl1, libgl1")
  # For names in other scripts than Latin.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
else()
  set(CPACK_PACKAGE_NAME arcade-server)
  set(other_package arcade)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Arcade project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Self-hosted multiplayer arcade")
set(CPACK_PACKAGE_DESCRIPTION "Start one server, send friends a link, and race them in arcade games.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONFLICTS ${other_package})
include(CPack)
