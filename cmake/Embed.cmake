# Writes OUTPUT, a source file that defines rampart::embedded_files() as FILES, named from FOLDER.
set(entries "")
list(LENGTH FILES count)
foreach(file ${FILES})
  file(RELATIVE_PATH path ${FOLDER} ${file})
  file(SIZE ${file} size)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"plugins/api/module.hpp\"

std::span<const rampart::EmbeddedFile> rampart::embedded_files() {
  static constexpr EmbeddedFile files[] = {
${entries}      {}};
  return {files, ${count}};
}
")
