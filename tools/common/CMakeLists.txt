find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

archdb_glob(sources *.cpp)
add_library(archdb_tool_common STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(archdb_tool_common PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_compile_definitions(archdb_tool_common PRIVATE ARCHDB_VERSION="${PROJECT_VERSION}")
target_link_libraries(archdb_tool_common PUBLIC archdb_base nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)

# The part that needs the embedded data, which the generator must build without.
archdb_glob(sources database/*.cpp)
add_library(archdb_tool_database STATIC EXCLUDE_FROM_ALL ${sources})
target_link_libraries(archdb_tool_database PUBLIC archdb_tool_common archdb_internal)
