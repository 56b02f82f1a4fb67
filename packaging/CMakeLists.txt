include(CMakePackageConfigHelpers)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/oxo)
install(TARGETS oxo oxo_text oxo_core oxo_read EXPORT oxo)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/oxo TYPE INCLUDE)
install(EXPORT oxo NAMESPACE oxo:: FILE oxoConfig.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(oxoConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/oxoConfigVersion.cmake DESTINATION ${cmake_folder})

set(libraries "-loxo_read -loxo_core -loxo_text")
if(OXO_BUILD_COMMAND)
  # A linker needs each of these before those that it uses.
  set(c_layers oxo_capi oxo_report oxo_discover oxo_fix oxo_grade oxo_audit oxo_diagnose oxo_faults oxo_cases oxo_exercise)
  list(JOIN c_layers " -l" c_libraries)
  set(libraries "-l${c_libraries} ${libraries} -lstdc++ -lm")
  install(TARGETS oxo_command)
  install(TARGETS ${c_layers} EXPORT oxo)
  install(FILES ${PROJECT_SOURCE_DIR}/include/oxo.h TYPE INCLUDE)
  install(FILES completion.bash RENAME oxo
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC
          USE_SOURCE_PERMISSIONS)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
  # Written while installing, so that it cannot differ from --help.
  install(CODE "set(oxo \"$<TARGET_FILE:oxo_command>\")
                set(page \"${CMAKE_CURRENT_BINARY_DIR}/oxo.1\")")
  install(SCRIPT man_page.cmake)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/oxo.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
           OUTPUT_VARIABLE include_from_lib)
configure_file(oxo.pc.in oxo.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/oxo.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The oxo project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, g++, default-jdk-headless, golang-go, nodejs, python3")
include(CPack)
