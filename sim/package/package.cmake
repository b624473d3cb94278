# What `cmake --install` installs, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(generated ${PROJECT_BINARY_DIR}/package)
file(MAKE_DIRECTORY ${generated})

# `vrsim init` looks for this folder beside the program, and one level up. So that it finds it once
# installed, the program and its data do not follow CMAKE_INSTALL_BINDIR or DATADIR.
set(data share/vrsim)
set(starter ${PROJECT_BINARY_DIR}/${data}/starter)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${here}/starter ${here}/starter/*)
foreach(template ${templates})
  configure_file(${here}/starter/${template} ${starter}/${template} COPYONLY)
endforeach()
file(GLOB presets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} scenarios/presets/*.json)
foreach(example scenarios/throwing-range.json recordings/throws.csv ${presets})
  configure_file(${example} ${starter}/${example} COPYONLY)
endforeach()

add_executable(vrsim_describe ${here}/main.c)
target_link_libraries(vrsim_describe PRIVATE vrsim_sim)
set(descriptions ${generated}/vrsim.1 ${generated}/vrsim.bash ${generated}/scenario.schema.json)
add_custom_command(OUTPUT ${descriptions} COMMAND vrsim_describe ${here}/complete.sh
                   DEPENDS vrsim_describe ${here}/complete.sh WORKING_DIRECTORY ${generated})
add_custom_target(descriptions ALL DEPENDS ${descriptions})

install(TARGETS vrsim DESTINATION bin)
install(FILES ${generated}/vrsim.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/vrsim.bash RENAME vrsim
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${generated}/scenario.schema.json DESTINATION ${data})
install(DIRECTORY ${starter} scenarios recordings DESTINATION ${data} PATTERN makers EXCLUDE)

file(GLOB pages CONFIGURE_DEPENDS *.md)
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

# These are compiled into the program, so their notices go wherever it goes.
set(embedded three.js Chart.js fast_float ODE)
set(embedded_from libjs-three libjs-chart.js libfast-float-dev libode-dev)
foreach(library package IN ZIP_LISTS embedded embedded_from)
  install(FILES /usr/share/doc/${package}/copyright RENAME ${library}.txt OPTIONAL
          DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The vrsim authors")
set(CPACK_PACKAGE_DESCRIPTION
    "vrsim plays recorded or synthetic hand motion through a game's grabs, throws,
bows and sabers, without a headset or an engine. It tunes their settings,
compares players, and tells a CI job exactly what a change did.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS bash-completion)
include(CPack)
