# Static components, because loading libLLVM.so takes several times as long as all the rest of start-up.
llvm_map_components_to_libnames(llvm_libraries AMDGPUAsmParser AMDGPUCodeGen AMDGPUDesc AMDGPUDisassembler AMDGPUInfo
                                AsmParser MIRParser Object)

archdb_glob(sources *.cpp llvm/*.cpp output/*.cpp probes/*/*.cpp)
add_executable(archdb-gen ${sources})
target_include_directories(archdb-gen PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(archdb-gen SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(archdb-gen PRIVATE archdb_tool_common ${llvm_libraries})
target_link_options(archdb-gen PRIVATE LINKER:--gc-sections LINKER:--as-needed)
if(LLVM_VERSION_MAJOR EQUAL 21)
  # GNU ld 2.40 relaxes a `push` from the GOT into a call, and conda-forge's LLVM 21 has such instructions.
  target_link_options(archdb-gen PRIVATE LINKER:--no-relax)
endif()
