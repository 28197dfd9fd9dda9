# gridcheck_layer(NAME [HOT] [FOLDER folder] SOURCES file... [USES layer...] [LINKS library...])
#
# A static library gridcheck_NAME. The source root is on no include path: a layer sees its own folder,
# through a link, and those of the layers that it USES. So an include against the flow does not compile.
# Only HOT layers, where the time goes, are fully optimised, to keep the first build short.
function(gridcheck_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "FOLDER" "SOURCES;USES;LINKS")
  if(NOT arg_FOLDER)
    set(arg_FOLDER ${name})
  endif()
  set(view "${PROJECT_BINARY_DIR}/layers/${arg_FOLDER}")
  file(MAKE_DIRECTORY "${view}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${arg_FOLDER}" "${view}/${arg_FOLDER}" SYMBOLIC)
  list(TRANSFORM arg_SOURCES PREPEND "${PROJECT_SOURCE_DIR}/${arg_FOLDER}/")
  list(TRANSFORM arg_USES PREPEND gridcheck_)
  add_library(gridcheck_${name} STATIC ${arg_SOURCES})
  target_compile_features(gridcheck_${name} PUBLIC cxx_std_20)
  target_include_directories(gridcheck_${name} PUBLIC "$<BUILD_INTERFACE:${view}>")
  target_link_libraries(gridcheck_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS})
  set_target_properties(gridcheck_${name} PROPERTIES EXPORT_NAME internal_${name})
  if(NOT arg_HOT)
    target_compile_options(gridcheck_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
