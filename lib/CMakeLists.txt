set(dependencies fmt::fmt ${ARCHDB_YAML_TARGET} Threads::Threads ${CMAKE_DL_LIBS})
# What archdb's own programs link. The installed library always links `dependencies`.
set(program_dependencies ${dependencies})
if(ARCHDB_STATIC_CLI)
  find_library(ARCHDB_STATIC_YAML libyaml-cpp.a REQUIRED)
  add_library(archdb_static_yaml INTERFACE)
  target_include_directories(archdb_static_yaml INTERFACE
    $<TARGET_PROPERTY:${ARCHDB_YAML_TARGET},INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(archdb_static_yaml INTERFACE ${ARCHDB_STATIC_YAML})
  set(program_dependencies fmt::fmt-header-only archdb_static_yaml Threads::Threads ${CMAKE_DL_LIBS})
endif()
set(includes ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})

# data/spec is compiled in, for the generator, and to correct older files as they are read.
archdb_glob(spec_files ${PROJECT_SOURCE_DIR}/data/spec/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${spec_files})
set(spec_entries "")
foreach(path IN LISTS spec_files)
  cmake_path(GET path FILENAME name)
  file(READ ${path} text)
  string(APPEND spec_entries "{\"${name}\", R\"archdb_spec(${text})archdb_spec\"},\n")
endforeach()
file(CONFIGURE OUTPUT spec_files.inc CONTENT "@spec_entries@" @ONLY)

set_source_files_properties(model/spec/spec.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})

# What needs no data. The generator and the embedding step link only this, so they build whatever data/ holds.
archdb_glob(base_sources support/*.cpp target/*.cpp tree/*.cpp model/*.cpp model/*/*.cpp image/*.cpp device/kfd/*.cpp)
add_library(archdb_base_objects OBJECT ${base_sources})
target_include_directories(archdb_base_objects PUBLIC ${includes})
target_link_libraries(archdb_base_objects PUBLIC ${program_dependencies})
add_library(archdb_base STATIC)
target_link_libraries(archdb_base PUBLIC archdb_base_objects)

set(ARCHDB_GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)
add_subdirectory(${PROJECT_SOURCE_DIR}/tools/archdb-embed embed)

archdb_glob(sources query/*.cpp device/*.cpp device/hip/*.cpp)
add_library(archdb_objects OBJECT ${sources} ${ARCHDB_GENERATED_SOURCES})
add_dependencies(archdb_objects archdb_generated)
target_include_directories(archdb_objects PUBLIC ${includes} ${ARCHDB_GENERATED_DIR}/include)
target_link_libraries(archdb_objects PUBLIC ${program_dependencies})

# The whole library with its private headers, always static, for archdb's own programs.
add_library(archdb_internal STATIC EXCLUDE_FROM_ALL)
target_link_libraries(archdb_internal PUBLIC archdb_objects archdb_base)

add_library(archdb $<TARGET_OBJECTS:archdb_base_objects> $<TARGET_OBJECTS:archdb_objects>)
add_library(archdb::archdb ALIAS archdb)
target_compile_features(archdb PUBLIC cxx_std_20)
target_include_directories(archdb PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${ARCHDB_GENERATED_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(archdb PRIVATE ${dependencies})
# Before 1.0, a new minor version may change the ABI.
set_target_properties(archdb PROPERTIES
  LINKER_LANGUAGE CXX VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
