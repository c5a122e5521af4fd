// zygote.com and keyedit.com. A terminal does not wait for a program that has windows, but it prefers NAME.com to
// NAME.exe. So this starts the real program in its place, waits, and passes on its exit status.
#include <windows.h>

#include <cstdio>
#include <string>

int main() {
  std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
  program.resize(::GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
  program.replace(program.size() - 3, 3, L"exe");

  STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = ::GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = ::GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started{};
  if (!::CreateProcessW(program.c_str(), ::GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                        &started)) {
    std::fputs("cannot start the .exe of this name, which must be in the same folder\n", stderr);
    return 1;
  }
  // The program hears Ctrl+C for itself, and ends in its own time.
  ::SetConsoleCtrlHandler(nullptr, TRUE);
  ::WaitForSingleObject(started.hProcess, INFINITE);
  DWORD status = 1;
  ::GetExitCodeProcess(started.hProcess, &status);
  return static_cast<int>(status);
}
