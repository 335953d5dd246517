find_package(ZLIB)
find_package(zstd CONFIG QUIET)
if(NOT TARGET ZLIB::ZLIB OR NOT TARGET zstd::libzstd_shared)
  message(STATUS "archdb: no zlib or no zstd development files; archdb-inspect is left out")
  return()
endif()

# All but main() is a library, which the fuzzer and the tests link too.
archdb_glob(sources *.cpp)
list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
add_library(archdb_inspect STATIC ${sources})
target_include_directories(archdb_inspect SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
# Static, because loading libLLVM.so takes longer than inspecting most files.
target_link_libraries(archdb_inspect PUBLIC archdb_tool_database LLVMObject ZLIB::ZLIB zstd::libzstd_shared)
target_link_options(archdb_inspect INTERFACE LINKER:--as-needed LINKER:--gc-sections)

add_executable(archdb-inspect main.cpp)
target_link_libraries(archdb-inspect PRIVATE archdb_inspect)
