zygote_library(core PUBLIC fmt::fmt glm::glm PRIVATE PNG::PNG PkgConfig::UTF8PROC)
target_include_directories(core SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
if(WIN32)
  # os_windows.cpp says why.
  set(codecvt_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  set_source_files_properties(os_windows.cpp PROPERTIES COMPILE_DEFINITIONS ZYGOTE_CODECVT_IN="${codecvt_in}")
  target_link_options(core INTERFACE LINKER:--wrap=${codecvt_in})
endif()
