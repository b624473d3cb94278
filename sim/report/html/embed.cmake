# Gives vrsim_sim the report's page, with the viewer, three.js, Chart.js and their licences in it.
find_path(THREE_JS_DIR three.min.js PATHS /usr/share/javascript/three REQUIRED)
find_path(CHART_JS_DIR chart.min.js PATHS /usr/share/javascript/chart.js REQUIRED)
find_file(THREE_JS_LICENCE NAMES copyright LICENSE
          PATHS /usr/share/doc/libjs-three ${THREE_JS_DIR} NO_DEFAULT_PATH REQUIRED)
find_file(CHART_JS_LICENCE NAMES copyright LICENSE.md
          PATHS /usr/share/doc/libjs-chart.js ${CHART_JS_DIR} NO_DEFAULT_PATH REQUIRED)

set(page_libraries
    ${THREE_JS_DIR}/three.min.js
    ${THREE_JS_DIR}/examples/js/controls/OrbitControls.js
    ${THREE_JS_DIR}/examples/js/lines/LineSegmentsGeometry.js
    ${THREE_JS_DIR}/examples/js/lines/LineMaterial.js
    ${THREE_JS_DIR}/examples/js/lines/LineSegments2.js
    ${CHART_JS_DIR}/chart.min.js)
file(GLOB_RECURSE viewer_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/viewer/*)

add_custom_command(
  OUTPUT page_text.c
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=page_text.c "-DLIBRARY_FILES=${page_libraries}"
          -DTHREE_JS_LICENCE=${THREE_JS_LICENCE} -DCHART_JS_LICENCE=${CHART_JS_LICENCE}
          -P ${CMAKE_CURRENT_LIST_DIR}/assemble.cmake
  DEPENDS ${CMAKE_CURRENT_LIST_DIR}/assemble.cmake ${viewer_files} ${page_libraries}
  VERBATIM)
target_sources(vrsim_sim PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_text.c)
