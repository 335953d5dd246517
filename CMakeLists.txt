cmake_minimum_required(VERSION 3.25)
project(archdb VERSION 0.1.0 DESCRIPTION "What each AMD GPU can do, derived from LLVM" LANGUAGES CXX)

option(ARCHDB_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(ARCHDB_BUILD_CLI "Build the archdb command" ${PROJECT_IS_TOP_LEVEL})
option(ARCHDB_WITH_LLVM "Build archdb-gen and archdb-inspect if LLVM is found" ${PROJECT_IS_TOP_LEVEL})
option(ARCHDB_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(ARCHDB_STATIC_CLI "Link yaml-cpp, fmt and the C++ runtime into the archdb command" OFF)
option(ARCHDB_WERROR "Treat compiler warnings as errors" OFF)
set(ARCHDB_DATA_DIR ${PROJECT_SOURCE_DIR}/data CACHE PATH "The folder of <processor>.yaml files to embed")

include(GNUInstallDirs)
include(cmake/build/settings.cmake)

find_package(fmt REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Threads REQUIRED)
# yaml-cpp 0.8 moved its target into a namespace.
set(ARCHDB_YAML_TARGET yaml-cpp)
if(TARGET yaml-cpp::yaml-cpp)
  set(ARCHDB_YAML_TARGET yaml-cpp::yaml-cpp)
endif()

add_subdirectory(lib)
add_subdirectory(tools)
file(GLOB ARCHDB_MODULES ${PROJECT_SOURCE_DIR}/cmake/archdb_*.cmake)
foreach(module IN LISTS ARCHDB_MODULES)
  include(${module})
endforeach()

if(SKBUILD)
  add_subdirectory(python)
elseif(ARCHDB_BUILD_TESTS AND ARCHDB_BUILD_CLI)
  # pip builds the module. Here it is a target for the linter and the benchmarks.
  add_subdirectory(python EXCLUDE_FROM_ALL)
endif()

if(ARCHDB_INSTALL)
  include(cmake/build/install.cmake)
endif()
if(ARCHDB_BUILD_TESTS AND ARCHDB_BUILD_CLI)
  enable_testing()
  add_subdirectory(tests)
endif()
