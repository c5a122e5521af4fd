# Sets `fonts` to the files of the fonts that a package carries.
foreach(pattern Quicksand:medium Quicksand:bold "DejaVu Sans" "DejaVu Sans:bold" "DejaVu Sans Mono")
  execute_process(COMMAND fc-match -f %{file} ${pattern} OUTPUT_VARIABLE font COMMAND_ERROR_IS_FATAL ANY)
  if(NOT font MATCHES "/(Quicksand|DejaVu)[^/]*$")
    message(FATAL_ERROR "The package needs the font ${pattern}")
  endif()
  list(APPEND fonts ${font})
endforeach()
