if(TARGET archdb-gen)
  add_dependencies(test_cli archdb-gen)
endif()
