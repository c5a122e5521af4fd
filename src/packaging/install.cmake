# `cmake --install` in the GNU layout, and the packages of `./run package`.
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS zygote keyedit)
# The programs look for their data in share/zygote beside or above their own folder, so the tree can be moved.
install(DIRECTORY model sound texture DESTINATION share/zygote)
install(DIRECTORY doc DESTINATION share/doc/zygote)
install(FILES README.md DESTINATION share/doc/zygote)
install(FILES ${here}/zygote.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${here}/keyedit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/zygote.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${here}/zygote.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(program zygote keyedit)
  install(FILES ${here}/completion.sh DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME zygote)
set(CPACK_PACKAGE_CONTACT "The Zygote project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "swim through a living cave, and reach the ovum first")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A 3D game of microscopic biology, two shorter games, and an animation editor.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Libraries are found from the programs. These are the files that no program links.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-quicksand, libgl1")
include(CPack)
