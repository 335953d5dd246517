set(need QUIET)
if(SKBUILD)
  set(need REQUIRED)
endif()
find_package(Python 3.11 ${need} COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  find_package(nanobind 2.12 CONFIG ${need})
endif()
if(NOT nanobind_FOUND)
  message(STATUS "archdb: no nanobind, or no Python 3.11 with headers; the Python module is left out")
  return()
endif()

# The extension is the package's __init__, so that importing archdb opens one module.
set(package ${CMAKE_CURRENT_BINARY_DIR}/archdb)
archdb_glob(sources src/*.cpp src/topics/*.cpp)
# A domain of its own keeps the module's types and settings apart from those of other nanobind modules.
nanobind_add_module(archdb_python NB_DOMAIN archdb NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
target_include_directories(archdb_python PRIVATE src)
target_link_libraries(archdb_python PRIVATE archdb_internal)
target_compile_definitions(archdb_python PRIVATE ARCHDB_VERSION="${PROJECT_VERSION}")
# Another archdb in the process must not stand in for this one.
target_link_options(archdb_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(archdb_python PROPERTIES
  OUTPUT_NAME __init__
  LIBRARY_OUTPUT_DIRECTORY ${package}
  INSTALL_RPATH $ORIGIN
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/make_stubs.py
  # Most of the time goes into nanobind's headers and templates, which one translation unit compiles only once.
  UNITY_BUILD "${SKBUILD}"
  UNITY_BUILD_BATCH_SIZE 0)
add_custom_command(TARGET archdb_python POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR}:${NB_DIR}/..
          $<TARGET_FILE:Python::Interpreter> -B ${CMAKE_CURRENT_SOURCE_DIR}/make_stubs.py
  VERBATIM)

if(SKBUILD)
  # Debian's static yaml-cpp is not position-independent, so the wheel carries the shared libraries.
  install(TARGETS archdb_python DESTINATION archdb
          RUNTIME_DEPENDENCIES PRE_INCLUDE_REGEXES ^libfmt ^libyaml-cpp PRE_EXCLUDE_REGEXES .*)
  install(FILES ${package}/__init__.pyi ${package}/py.typed DESTINATION archdb)
else()
  add_custom_target(python_bench
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR}
            $<TARGET_FILE:Python::Interpreter> ${PROJECT_SOURCE_DIR}/tests/bench/python_bench.py
    DEPENDS archdb_python USES_TERMINAL VERBATIM)
endif()
