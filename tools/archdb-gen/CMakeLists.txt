# data/spec is compiled in, so that an installed generator needs no files.
archdb_glob(spec_files ${PROJECT_SOURCE_DIR}/data/spec/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${spec_files})
set(spec_entries "")
foreach(path IN LISTS spec_files)
  cmake_path(GET path FILENAME name)
  file(READ ${path} text)
  string(APPEND spec_entries "{\"${name}\", R\"archdb_spec(${text})archdb_spec\"},\n")
endforeach()
file(CONFIGURE OUTPUT spec_files.inc CONTENT "@spec_entries@" @ONLY)

# Static components, because loading libLLVM.so takes several times as long as all the rest of start-up.
llvm_map_components_to_libnames(llvm_libraries AMDGPUAsmParser AMDGPUCodeGen AMDGPUDesc AMDGPUDisassembler AMDGPUInfo
                                AsmParser MIRParser Object)

archdb_glob(sources *.cpp llvm/*.cpp output/*.cpp probes/*/*.cpp)
add_executable(archdb-gen ${sources})
target_include_directories(archdb-gen PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(archdb-gen SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(archdb-gen PRIVATE archdb_tool_common ${llvm_libraries})
target_link_options(archdb-gen PRIVATE LINKER:--gc-sections LINKER:--as-needed)
