# Writes OUTPUT, a C++ file that defines shaderSource() for every file in FOLDER.
file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
set(code "#include \"render/gl/shader_sources.hpp\"\n\nstd::string_view zygote::shaderSource(std::string_view name) {\n")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} text)
  string(APPEND code "  if (name == \"${name}\") return R\"glsl(${text})glsl\";\n")
endforeach()
file(WRITE ${OUTPUT} "${code}  return {};\n}\n")
