archdb_glob(sources *.cpp)
add_executable(archdb-embed ${sources})
target_link_libraries(archdb-embed PRIVATE archdb_base)

set(generated
  include/archdb/generated/processors.hpp
  include/archdb/generated/capabilities.hpp
  include/archdb/generated/static_tables.hpp
  image.cpp
  products.cpp
)
list(TRANSFORM generated PREPEND ${ARCHDB_GENERATED_DIR}/)

archdb_glob(inputs ${ARCHDB_DATA_DIR}/*.yaml ${ARCHDB_DATA_DIR}/*.yml ${ARCHDB_DATA_DIR}/*.json
  ${PROJECT_SOURCE_DIR}/data/*.yaml ${PROJECT_SOURCE_DIR}/data/spec/*.yaml)
add_custom_command(
  OUTPUT embedded.stamp
  BYPRODUCTS ${generated}
  COMMAND archdb-embed ${PROJECT_SOURCE_DIR}/data/spec ${ARCHDB_DATA_DIR} ${ARCHDB_GENERATED_DIR}
  COMMAND ${CMAKE_COMMAND} -E touch embedded.stamp
  DEPENDS archdb-embed ${inputs}
  COMMENT "Embedding the processor files"
  VERBATIM)
add_custom_target(archdb_generated DEPENDS embedded.stamp)

list(FILTER generated INCLUDE REGEX "[.]cpp$")
set(ARCHDB_GENERATED_SOURCES ${generated} PARENT_SCOPE)
