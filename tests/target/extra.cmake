if(TARGET archdb-gen)
  add_dependencies(test_target archdb-gen)
endif()
